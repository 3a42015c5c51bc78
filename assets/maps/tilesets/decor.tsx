<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="decor" tilewidth="512" tileheight="320" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="decor/lantern_short.png" width="192" height="160" />
 </tile>
 <tile id="1">
  <image source="decor/lantern_medium.png" width="192" height="208" />
 </tile>
 <tile id="2">
  <image source="decor/lantern_long.png" width="192" height="272" />
 </tile>
 <tile id="3">
  <image source="decor/root_long.png" width="512" height="112" />
 </tile>
 <tile id="4">
  <image source="decor/root_arch.png" width="384" height="128" />
 </tile>
 <tile id="5">
  <image source="decor/root_corner.png" width="256" height="256" />
 </tile>
 <tile id="6">
  <image source="decor/root_tall.png" width="112" height="320" />
 </tile>
 <tile id="7">
  <image source="decor/rootlets_short.png" width="64" height="32" />
 </tile>
 <tile id="8">
  <image source="decor/rootlets_long.png" width="64" height="64" />
 </tile>
 <tile id="9">
  <image source="decor/fern_teal.png" width="112" height="64" />
 </tile>
 <tile id="10">
  <image source="decor/fern_green.png" width="112" height="64" />
 </tile>
 <tile id="11">
  <image source="decor/mushrooms_teal.png" width="128" height="80" />
 </tile>
 <tile id="12">
  <image source="decor/mushrooms_blue.png" width="128" height="80" />
 </tile>
 <tile id="13">
  <image source="decor/mushrooms_amber.png" width="128" height="80" />
 </tile>
 <tile id="14">
  <image source="decor/crystals_violet.png" width="128" height="80" />
 </tile>
 <tile id="15">
  <image source="decor/crystals_blue.png" width="128" height="80" />
 </tile>
 <tile id="16">
  <image source="decor/reeds.png" width="80" height="96" />
 </tile>
 <tile id="17">
  <image source="decor/cobweb.png" width="80" height="80" />
 </tile>
 <tile id="18">
  <image source="decor/icicles.png" width="64" height="40" />
 </tile>
 <tile id="19">
  <image source="decor/grass.png" width="64" height="24" />
 </tile>
 <tile id="20">
  <image source="decor/sedge.png" width="64" height="24" />
 </tile>
 <tile id="21">
  <image source="decor/fossil.png" width="56" height="56" />
 </tile>
 <tile id="22">
  <image source="decor/sign.png" width="64" height="64" />
 </tile>
 <tile id="23">
  <image source="decor/prop_short.png" width="96" height="128" />
 </tile>
 <tile id="24">
  <image source="decor/prop_tall.png" width="96" height="192" />
 </tile>
 <tile id="25">
  <image source="decor/light_warm.png" width="256" height="256" />
 </tile>
 <tile id="26">
  <image source="decor/light_teal.png" width="256" height="256" />
 </tile>
 <tile id="27">
  <image source="decor/light_violet.png" width="256" height="256" />
 </tile>
</tileset>
