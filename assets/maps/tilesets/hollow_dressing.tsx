<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hollow_dressing" tilewidth="645" tileheight="420" tilecount="42" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="hollow_dressing/snow_0.png" width="375" height="180" />
 </tile>
 <tile id="1">
  <image source="hollow_dressing/snow_1.png" width="191" height="89" />
 </tile>
 <tile id="2">
  <image source="hollow_dressing/gravel_0.png" width="384" height="206" />
 </tile>
 <tile id="3">
  <image source="hollow_dressing/gravel_1.png" width="240" height="114" />
 </tile>
 <tile id="4">
  <image source="hollow_dressing/grit.png" width="172" height="73" />
 </tile>
 <tile id="5">
  <image source="hollow_dressing/moss.png" width="248" height="114" />
 </tile>
 <tile id="6">
  <image source="hollow_dressing/quartz.png" width="273" height="165" />
 </tile>
 <tile id="7">
  <image source="hollow_dressing/seam.png" width="289" height="104" />
 </tile>
 <tile id="8">
  <image source="hollow_dressing/hoofprints.png" width="143" height="25" />
 </tile>
 <tile id="9">
  <image source="hollow_dressing/crag.png" width="244" height="282" />
 </tile>
 <tile id="10">
  <image source="hollow_dressing/rubble.png" width="144" height="72" />
 </tile>
 <tile id="11">
  <image source="hollow_dressing/dripstone.png" width="162" height="275" />
 </tile>
 <tile id="12">
  <image source="hollow_dressing/outcrop_rose.png" width="194" height="241" />
 </tile>
 <tile id="13">
  <image source="hollow_dressing/outcrop_emerald.png" width="192" height="242" />
 </tile>
 <tile id="14">
  <image source="hollow_dressing/outcrop_pale.png" width="194" height="241" />
 </tile>
 <tile id="15">
  <image source="hollow_dressing/shards_rose.png" width="56" height="47" />
 </tile>
 <tile id="16">
  <image source="hollow_dressing/shards_emerald.png" width="56" height="49" />
 </tile>
 <tile id="17">
  <image source="hollow_dressing/shards_amber.png" width="56" height="46" />
 </tile>
 <tile id="18">
  <image source="hollow_dressing/organ_pipes.png" width="224" height="259" />
 </tile>
 <tile id="19">
  <image source="hollow_dressing/vent.png" width="145" height="190" />
 </tile>
 <tile id="20">
  <image source="hollow_dressing/embers.png" width="326" height="181" />
 </tile>
 <tile id="21">
  <image source="hollow_dressing/flags.png" width="324" height="164" />
 </tile>
 <tile id="22">
  <image source="hollow_dressing/medallion.png" width="303" height="183" />
 </tile>
 <tile id="23">
  <image source="hollow_dressing/column.png" width="114" height="229" />
 </tile>
 <tile id="24">
  <image source="hollow_dressing/column_broken.png" width="122" height="133" />
 </tile>
 <tile id="25">
  <image source="hollow_dressing/bay.png" width="205" height="202" />
 </tile>
 <tile id="26">
  <image source="hollow_dressing/rails.png" width="208" height="73" />
 </tile>
 <tile id="27">
  <image source="hollow_dressing/rails_bend.png" width="313" height="154" />
 </tile>
 <tile id="28">
  <image source="hollow_dressing/gallery.png" width="246" height="172" />
 </tile>
 <tile id="29">
  <image source="hollow_dressing/lamp_post.png" width="133" height="179" />
 </tile>
 <tile id="30">
  <image source="hollow_dressing/waymark.png" width="122" height="225" />
 </tile>
 <tile id="31">
  <image source="hollow_dressing/stores.png" width="165" height="140" />
 </tile>
 <tile id="32">
  <image source="hollow_dressing/web.png" width="645" height="378" />
 </tile>
 <tile id="33">
  <image source="hollow_dressing/web_corner.png" width="228" height="222" />
 </tile>
 <tile id="34">
  <image source="hollow_dressing/cocoons.png" width="83" height="186" />
 </tile>
 <tile id="35">
  <image source="hollow_dressing/fir.png" width="183" height="299" />
 </tile>
 <tile id="36">
  <image source="hollow_dressing/glowcaps.png" width="174" height="206" />
 </tile>
 <tile id="37">
  <image source="hollow_dressing/sprouts.png" width="63" height="61" />
 </tile>
 <tile id="38">
  <image source="hollow_dressing/aurora.png" width="450" height="176" />
 </tile>
 <tile id="39">
  <image source="hollow_dressing/stars.png" width="265" height="112" />
 </tile>
 <tile id="40">
  <image source="hollow_dressing/peaks.png" width="423" height="113" />
 </tile>
 <tile id="41">
  <image source="hollow_dressing/shaft.png" width="273" height="420" />
 </tile>
</tileset>
