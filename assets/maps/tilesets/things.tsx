<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="things" tilewidth="128" tileheight="128" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="start">
  <image source="things/start.png" width="64" height="64" />
 </tile>
 <tile id="1" type="door">
  <image source="things/door.png" width="128" height="128" />
 </tile>
 <tile id="2" type="egg">
  <image source="things/egg.png" width="64" height="64" />
 </tile>
 <tile id="3" type="toad">
  <image source="things/toad.png" width="64" height="64" />
 </tile>
 <tile id="4" type="spider">
  <image source="things/spider.png" width="64" height="64" />
 </tile>
 <tile id="5" type="spring">
  <image source="things/spring.png" width="64" height="64" />
 </tile>
 <tile id="6" type="crumble">
  <image source="things/crumble.png" width="64" height="64" />
 </tile>
 <tile id="7" type="crate">
  <image source="things/crate.png" width="64" height="64" />
 </tile>
 <tile id="8" type="lift">
  <image source="things/lift.png" width="128" height="32" />
 </tile>
 <tile id="9" type="draught">
  <image source="things/draught.png" width="64" height="64" />
 </tile>
</tileset>
