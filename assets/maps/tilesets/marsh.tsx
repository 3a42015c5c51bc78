<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh" tilewidth="500" tileheight="327" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="marsh/patch_0.png" width="311" height="174" />
 </tile>
 <tile id="1">
  <image source="marsh/patch_1.png" width="266" height="147" />
 </tile>
 <tile id="2">
  <image source="marsh/patch_2.png" width="208" height="123" />
 </tile>
 <tile id="3">
  <image source="marsh/patch_3.png" width="247" height="134" />
 </tile>
 <tile id="4">
  <image source="marsh/patch_4.png" width="308" height="140" />
 </tile>
 <tile id="5">
  <image source="marsh/patch_5.png" width="334" height="191" />
 </tile>
 <tile id="6">
  <image source="marsh/path_0.png" width="200" height="126" />
 </tile>
 <tile id="7">
  <image source="marsh/path_1.png" width="199" height="125" />
 </tile>
 <tile id="8">
  <image source="marsh/light_0.png" width="400" height="240" />
 </tile>
 <tile id="9">
  <image source="marsh/light_1.png" width="400" height="240" />
 </tile>
 <tile id="10">
  <image source="marsh/shade.png" width="500" height="300" />
 </tile>
 <tile id="11">
  <image source="marsh/tuft_0.png" width="49" height="33" />
 </tile>
 <tile id="12">
  <image source="marsh/tuft_1.png" width="49" height="53" />
 </tile>
 <tile id="13">
  <image source="marsh/tuft_2.png" width="53" height="28" />
 </tile>
 <tile id="14">
  <image source="marsh/tuft_3.png" width="60" height="56" />
 </tile>
 <tile id="15">
  <image source="marsh/tuft_4.png" width="45" height="34" />
 </tile>
 <tile id="16">
  <image source="marsh/tuft_5.png" width="60" height="36" />
 </tile>
 <tile id="17">
  <image source="marsh/landmark_0.png" width="376" height="293" />
 </tile>
 <tile id="18">
  <image source="marsh/landmark_1.png" width="369" height="327" />
 </tile>
 <tile id="19">
  <image source="marsh/landmark_2.png" width="385" height="294" />
 </tile>
 <tile id="20">
  <image source="marsh/landmark_3.png" width="372" height="266" />
 </tile>
 <tile id="21">
  <image source="marsh/fringe_0.png" width="444" height="99" />
 </tile>
 <tile id="22">
  <image source="marsh/fringe_1.png" width="442" height="103" />
 </tile>
 <tile id="23">
  <image source="marsh/fringe_2.png" width="491" height="109" />
 </tile>
 <tile id="24">
  <image source="marsh/fringe_3.png" width="344" height="113" />
 </tile>
</tileset>
