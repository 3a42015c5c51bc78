<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh_dressing" tilewidth="356" tileheight="464" tilecount="49" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="marsh_dressing/silt.png" width="332" height="177" />
 </tile>
 <tile id="1">
  <image source="marsh_dressing/crazed.png" width="266" height="150" />
 </tile>
 <tile id="2">
  <image source="marsh_dressing/straw.png" width="265" height="150" />
 </tile>
 <tile id="3">
  <image source="marsh_dressing/straw_small.png" width="124" height="66" />
 </tile>
 <tile id="4">
  <image source="marsh_dressing/moss.png" width="291" height="162" />
 </tile>
 <tile id="5">
  <image source="marsh_dressing/moss_small.png" width="151" height="65" />
 </tile>
 <tile id="6">
  <image source="marsh_dressing/pillows.png" width="145" height="87" />
 </tile>
 <tile id="7">
  <image source="marsh_dressing/verge.png" width="98" height="39" />
 </tile>
 <tile id="8">
  <image source="marsh_dressing/heather.png" width="202" height="112" />
 </tile>
 <tile id="9">
  <image source="marsh_dressing/heather_small.png" width="71" height="39" />
 </tile>
 <tile id="10">
  <image source="marsh_dressing/setts.png" width="224" height="123" />
 </tile>
 <tile id="11">
  <image source="marsh_dressing/boards.png" width="196" height="94" />
 </tile>
 <tile id="12">
  <image source="marsh_dressing/puddle.png" width="154" height="80" />
 </tile>
 <tile id="13">
  <image source="marsh_dressing/glitter.png" width="103" height="54" />
 </tile>
 <tile id="14">
  <image source="marsh_dressing/tussock.png" width="61" height="46" />
 </tile>
 <tile id="15">
  <image source="marsh_dressing/rune_arc.png" width="350" height="212" />
 </tile>
 <tile id="16">
  <image source="marsh_dressing/lilies.png" width="113" height="47" />
 </tile>
 <tile id="17">
  <image source="marsh_dressing/bloom.png" width="58" height="58" />
 </tile>
 <tile id="18">
  <image source="marsh_dressing/sundews.png" width="87" height="47" />
 </tile>
 <tile id="19">
  <image source="marsh_dressing/foxfire.png" width="83" height="57" />
 </tile>
 <tile id="20">
  <image source="marsh_dressing/wisp.png" width="65" height="71" />
 </tile>
 <tile id="21">
  <image source="marsh_dressing/shingle.png" width="78" height="42" />
 </tile>
 <tile id="22">
  <image source="marsh_dressing/shells.png" width="51" height="30" />
 </tile>
 <tile id="23">
  <image source="marsh_dressing/net.png" width="185" height="80" />
 </tile>
 <tile id="24">
  <image source="marsh_dressing/roots.png" width="255" height="149" />
 </tile>
 <tile id="25">
  <image source="marsh_dressing/tracks.png" width="150" height="40" />
 </tile>
 <tile id="26">
  <image source="marsh_dressing/grave.png" width="104" height="52" />
 </tile>
 <tile id="27">
  <image source="marsh_dressing/sky.png" width="342" height="142" />
 </tile>
 <tile id="28">
  <image source="marsh_dressing/haze.png" width="356" height="108" />
 </tile>
 <tile id="29">
  <image source="marsh_dressing/moon.png" width="136" height="136" />
 </tile>
 <tile id="30">
  <image source="marsh_dressing/cloud.png" width="306" height="37" />
 </tile>
 <tile id="31">
  <image source="marsh_dressing/far_shore.png" width="340" height="23" />
 </tile>
 <tile id="32">
  <image source="marsh_dressing/far_trees.png" width="172" height="91" />
 </tile>
 <tile id="33">
  <image source="marsh_dressing/far_masts.png" width="91" height="76" />
 </tile>
 <tile id="34">
  <image source="marsh_dressing/far_roofs.png" width="155" height="80" />
 </tile>
 <tile id="35">
  <image source="marsh_dressing/windpump.png" width="83" height="89" />
 </tile>
 <tile id="36">
  <image source="marsh_dressing/heron.png" width="51" height="70" />
 </tile>
 <tile id="37">
  <image source="marsh_dressing/lightning.png" width="94" height="130" />
 </tile>
 <tile id="38">
  <image source="marsh_dressing/plumes.png" width="225" height="231" />
 </tile>
 <tile id="39">
  <image source="marsh_dressing/dead_cypress.png" width="288" height="464" />
 </tile>
 <tile id="40">
  <image source="marsh_dressing/pitchers.png" width="210" height="326" />
 </tile>
 <tile id="41">
  <image source="marsh_dressing/butterbur.png" width="228" height="206" />
 </tile>
 <tile id="42">
  <image source="marsh_dressing/cottage.png" width="209" height="235" />
 </tile>
 <tile id="43">
  <image source="marsh_dressing/belfry.png" width="137" height="217" />
 </tile>
 <tile id="44">
  <image source="marsh_dressing/hulk.png" width="326" height="258" />
 </tile>
 <tile id="45">
  <image source="marsh_dressing/moorings.png" width="109" height="118" />
 </tile>
 <tile id="46">
  <image source="marsh_dressing/lanterns.png" width="303" height="87" />
 </tile>
 <tile id="47">
  <image source="marsh_dressing/headstones.png" width="136" height="138" />
 </tile>
 <tile id="48">
  <image source="marsh_dressing/trilithon.png" width="224" height="228" />
 </tile>
</tileset>
