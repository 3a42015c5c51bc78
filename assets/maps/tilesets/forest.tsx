<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="forest" tilewidth="500" tileheight="300" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="forest/patch_0.png" width="319" height="190" />
 </tile>
 <tile id="1">
  <image source="forest/patch_1.png" width="245" height="153" />
 </tile>
 <tile id="2">
  <image source="forest/patch_2.png" width="248" height="137" />
 </tile>
 <tile id="3">
  <image source="forest/patch_3.png" width="289" height="149" />
 </tile>
 <tile id="4">
  <image source="forest/patch_4.png" width="280" height="164" />
 </tile>
 <tile id="5">
  <image source="forest/patch_5.png" width="239" height="150" />
 </tile>
 <tile id="6">
  <image source="forest/path_0.png" width="206" height="122" />
 </tile>
 <tile id="7">
  <image source="forest/path_1.png" width="198" height="125" />
 </tile>
 <tile id="8">
  <image source="forest/light_0.png" width="400" height="240" />
 </tile>
 <tile id="9">
  <image source="forest/light_1.png" width="400" height="240" />
 </tile>
 <tile id="10">
  <image source="forest/shade.png" width="500" height="300" />
 </tile>
 <tile id="11">
  <image source="forest/tuft_0.png" width="42" height="32" />
 </tile>
 <tile id="12">
  <image source="forest/tuft_1.png" width="53" height="37" />
 </tile>
 <tile id="13">
  <image source="forest/tuft_2.png" width="52" height="30" />
 </tile>
 <tile id="14">
  <image source="forest/tuft_3.png" width="61" height="57" />
 </tile>
 <tile id="15">
  <image source="forest/tuft_4.png" width="62" height="58" />
 </tile>
 <tile id="16">
  <image source="forest/tuft_5.png" width="39" height="39" />
 </tile>
 <tile id="17">
  <image source="forest/landmark_0.png" width="354" height="254" />
 </tile>
 <tile id="18">
  <image source="forest/landmark_1.png" width="350" height="256" />
 </tile>
 <tile id="19">
  <image source="forest/landmark_2.png" width="271" height="269" />
 </tile>
 <tile id="20">
  <image source="forest/landmark_3.png" width="383" height="222" />
 </tile>
 <tile id="21">
  <image source="forest/fringe_0.png" width="427" height="109" />
 </tile>
 <tile id="22">
  <image source="forest/fringe_1.png" width="428" height="108" />
 </tile>
 <tile id="23">
  <image source="forest/fringe_2.png" width="470" height="109" />
 </tile>
 <tile id="24">
  <image source="forest/fringe_3.png" width="334" height="97" />
 </tile>
</tileset>
