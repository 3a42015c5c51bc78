<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hollow" tilewidth="500" tileheight="330" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="hollow/patch_0.png" width="360" height="175" />
 </tile>
 <tile id="1">
  <image source="hollow/patch_1.png" width="222" height="116" />
 </tile>
 <tile id="2">
  <image source="hollow/patch_2.png" width="250" height="136" />
 </tile>
 <tile id="3">
  <image source="hollow/patch_3.png" width="246" height="128" />
 </tile>
 <tile id="4">
  <image source="hollow/patch_4.png" width="264" height="158" />
 </tile>
 <tile id="5">
  <image source="hollow/patch_5.png" width="239" height="114" />
 </tile>
 <tile id="6">
  <image source="hollow/path_0.png" width="213" height="125" />
 </tile>
 <tile id="7">
  <image source="hollow/path_1.png" width="212" height="124" />
 </tile>
 <tile id="8">
  <image source="hollow/light_0.png" width="400" height="240" />
 </tile>
 <tile id="9">
  <image source="hollow/light_1.png" width="400" height="240" />
 </tile>
 <tile id="10">
  <image source="hollow/shade.png" width="500" height="300" />
 </tile>
 <tile id="11">
  <image source="hollow/tuft_0.png" width="51" height="49" />
 </tile>
 <tile id="12">
  <image source="hollow/tuft_1.png" width="51" height="47" />
 </tile>
 <tile id="13">
  <image source="hollow/tuft_2.png" width="51" height="30" />
 </tile>
 <tile id="14">
  <image source="hollow/tuft_3.png" width="60" height="59" />
 </tile>
 <tile id="15">
  <image source="hollow/tuft_4.png" width="44" height="36" />
 </tile>
 <tile id="16">
  <image source="hollow/tuft_5.png" width="51" height="35" />
 </tile>
 <tile id="17">
  <image source="hollow/landmark_0.png" width="381" height="310" />
 </tile>
 <tile id="18">
  <image source="hollow/landmark_1.png" width="342" height="330" />
 </tile>
 <tile id="19">
  <image source="hollow/landmark_2.png" width="405" height="248" />
 </tile>
 <tile id="20">
  <image source="hollow/landmark_3.png" width="387" height="274" />
 </tile>
 <tile id="21">
  <image source="hollow/fringe_0.png" width="423" height="91" />
 </tile>
 <tile id="22">
  <image source="hollow/fringe_1.png" width="426" height="103" />
 </tile>
 <tile id="23">
  <image source="hollow/fringe_2.png" width="474" height="108" />
 </tile>
 <tile id="24">
  <image source="hollow/fringe_3.png" width="322" height="119" />
 </tile>
</tileset>
