<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="herding" tilewidth="330" tileheight="502" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="start">
  <image source="herding/start.png" width="86" height="176" />
 </tile>
 <tile id="1" type="haven">
  <image source="herding/haven.png" width="248" height="460" />
 </tile>
 <tile id="2" type="nest">
  <image source="herding/nest.png" width="160" height="100" />
 </tile>
 <tile id="3" type="obstacle">
  <image source="herding/obstacle.png" width="128" height="144" />
 </tile>
 <tile id="4" type="boulder">
  <image source="herding/boulder.png" width="108" height="120" />
 </tile>
 <tile id="5" type="log">
  <image source="herding/log.png" width="222" height="84" />
 </tile>
 <tile id="6" type="cap">
  <image source="herding/cap.png" width="116" height="106" />
 </tile>
 <tile id="7" type="plate">
  <image source="herding/plate.png" width="134" height="112" />
 </tile>
 <tile id="8" type="pod">
  <image source="herding/pod.png" width="136" height="112" />
 </tile>
 <tile id="9" type="brazier">
  <image source="herding/brazier.png" width="92" height="188" />
 </tile>
 <tile id="10" type="stone">
  <image source="herding/stone.png" width="140" height="284" />
 </tile>
 <tile id="11" type="toadskin">
  <image source="herding/toadskin.png" width="98" height="124" />
 </tile>
 <tile id="12" type="barkskin">
  <image source="herding/barkskin.png" width="108" height="224" />
 </tile>
 <tile id="13" type="worm">
  <image source="herding/worm.png" width="112" height="84" />
 </tile>
 <tile id="14" type="ghost">
  <image source="herding/ghost.png" width="130" height="96" />
 </tile>
 <tile id="15" type="spider">
  <image source="herding/spider.png" width="142" height="88" />
 </tile>
 <tile id="16" type="raven">
  <image source="herding/raven.png" width="212" height="188" />
 </tile>
 <tile id="17" type="toad_king">
  <image source="herding/toad_king.png" width="306" height="434" />
 </tile>
 <tile id="18" type="elder">
  <image source="herding/elder.png" width="282" height="486" />
 </tile>
 <tile id="19" type="spider_queen">
  <image source="herding/spider_queen.png" width="330" height="502" />
 </tile>
</tileset>
