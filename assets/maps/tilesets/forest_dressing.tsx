<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="forest_dressing" tilewidth="440" tileheight="320" tilecount="54" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="forest_dressing/turf.png" width="343" height="202" />
 </tile>
 <tile id="1">
  <image source="forest_dressing/verge.png" width="83" height="43" />
 </tile>
 <tile id="2">
  <image source="forest_dressing/trail.png" width="212" height="128" />
 </tile>
 <tile id="3">
  <image source="forest_dressing/pebbles.png" width="91" height="45" />
 </tile>
 <tile id="4">
  <image source="forest_dressing/moss.png" width="159" height="97" />
 </tile>
 <tile id="5">
  <image source="forest_dressing/leaf_carpet.png" width="245" height="141" />
 </tile>
 <tile id="6">
  <image source="forest_dressing/stray_leaves.png" width="185" height="117" />
 </tile>
 <tile id="7">
  <image source="forest_dressing/roots.png" width="236" height="123" />
 </tile>
 <tile id="8">
  <image source="forest_dressing/mycelium.png" width="163" height="134" />
 </tile>
 <tile id="9">
  <image source="forest_dressing/far_wood.png" width="440" height="170" />
 </tile>
 <tile id="10">
  <image source="forest_dressing/bluebells.png" width="176" height="93" />
 </tile>
 <tile id="11">
  <image source="forest_dressing/bluebell_sprigs.png" width="43" height="43" />
 </tile>
 <tile id="12">
  <image source="forest_dressing/buttercups.png" width="136" height="65" />
 </tile>
 <tile id="13">
  <image source="forest_dressing/daisies.png" width="114" height="74" />
 </tile>
 <tile id="14">
  <image source="forest_dressing/petals.png" width="205" height="113" />
 </tile>
 <tile id="15">
  <image source="forest_dressing/heather.png" width="146" height="75" />
 </tile>
 <tile id="16">
  <image source="forest_dressing/flagstones.png" width="317" height="186" />
 </tile>
 <tile id="17">
  <image source="forest_dressing/mosaic.png" width="281" height="160" />
 </tile>
 <tile id="18">
  <image source="forest_dressing/bedrock.png" width="181" height="94" />
 </tile>
 <tile id="19">
  <image source="forest_dressing/chequer.png" width="246" height="138" />
 </tile>
 <tile id="20">
  <image source="forest_dressing/carpet.png" width="128" height="160" />
 </tile>
 <tile id="21">
  <image source="forest_dressing/aqua_sparks.png" width="65" height="57" />
 </tile>
 <tile id="22">
  <image source="forest_dressing/orchid_sparks.png" width="64" height="56" />
 </tile>
 <tile id="23">
  <image source="forest_dressing/shrub_green.png" width="161" height="116" />
 </tile>
 <tile id="24">
  <image source="forest_dressing/shrub_teal.png" width="165" height="107" />
 </tile>
 <tile id="25">
  <image source="forest_dressing/shrub_plum.png" width="165" height="111" />
 </tile>
 <tile id="26">
  <image source="forest_dressing/shrub_gold.png" width="164" height="121" />
 </tile>
 <tile id="27">
  <image source="forest_dressing/shrub_red.png" width="169" height="121" />
 </tile>
 <tile id="28">
  <image source="forest_dressing/shrub_rose.png" width="167" height="117" />
 </tile>
 <tile id="29">
  <image source="forest_dressing/shrub_blossom.png" width="165" height="112" />
 </tile>
 <tile id="30">
  <image source="forest_dressing/bracken.png" width="128" height="89" />
 </tile>
 <tile id="31">
  <image source="forest_dressing/foxgloves.png" width="80" height="130" />
 </tile>
 <tile id="32">
  <image source="forest_dressing/sunflowers.png" width="100" height="145" />
 </tile>
 <tile id="33">
  <image source="forest_dressing/oak.png" width="202" height="320" />
 </tile>
 <tile id="34">
  <image source="forest_dressing/birch.png" width="71" height="261" />
 </tile>
 <tile id="35">
  <image source="forest_dressing/cherry.png" width="231" height="232" />
 </tile>
 <tile id="36">
  <image source="forest_dressing/pine.png" width="141" height="275" />
 </tile>
 <tile id="37">
  <image source="forest_dressing/great_stump.png" width="222" height="215" />
 </tile>
 <tile id="38">
  <image source="forest_dressing/dead_tree.png" width="205" height="258" />
 </tile>
 <tile id="39">
  <image source="forest_dressing/broken_column.png" width="84" height="129" />
 </tile>
 <tile id="40">
  <image source="forest_dressing/arch.png" width="207" height="197" />
 </tile>
 <tile id="41">
  <image source="forest_dressing/balustrade.png" width="195" height="144" />
 </tile>
 <tile id="42">
  <image source="forest_dressing/crag.png" width="198" height="159" />
 </tile>
 <tile id="43">
  <image source="forest_dressing/rail_fence.png" width="162" height="71" />
 </tile>
 <tile id="44">
  <image source="forest_dressing/picket_fence.png" width="151" height="65" />
 </tile>
 <tile id="45">
  <image source="forest_dressing/beehive.png" width="72" height="86" />
 </tile>
 <tile id="46">
  <image source="forest_dressing/toadstool_house.png" width="123" height="158" />
 </tile>
 <tile id="47">
  <image source="forest_dressing/bunting.png" width="224" height="49" />
 </tile>
 <tile id="48">
  <image source="forest_dressing/lanterns.png" width="226" height="74" />
 </tile>
 <tile id="49">
  <image source="forest_dressing/lamp_post.png" width="115" height="162" />
 </tile>
 <tile id="50">
  <image source="forest_dressing/aqua_glowcap.png" width="170" height="231" />
 </tile>
 <tile id="51">
  <image source="forest_dressing/orchid_glowcap.png" width="170" height="231" />
 </tile>
 <tile id="52">
  <image source="forest_dressing/banner.png" width="72" height="184" />
 </tile>
 <tile id="53">
  <image source="forest_dressing/idol.png" width="105" height="184" />
 </tile>
</tileset>
