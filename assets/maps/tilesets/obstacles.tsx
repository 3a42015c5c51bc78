<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obstacles" tilewidth="246" tileheight="444" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="obstacle">
  <properties>
   <property name="look" type="int" value="0" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_0.png" width="196" height="368" />
 </tile>
 <tile id="1" type="obstacle">
  <properties>
   <property name="look" type="int" value="1" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_1.png" width="172" height="384" />
 </tile>
 <tile id="2" type="obstacle">
  <properties>
   <property name="look" type="int" value="2" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_2.png" width="178" height="384" />
 </tile>
 <tile id="3" type="obstacle">
  <properties>
   <property name="look" type="int" value="3" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_3.png" width="200" height="352" />
 </tile>
 <tile id="4" type="obstacle">
  <properties>
   <property name="look" type="int" value="4" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_4.png" width="150" height="380" />
 </tile>
 <tile id="5" type="obstacle">
  <properties>
   <property name="look" type="int" value="5" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_5.png" width="146" height="376" />
 </tile>
 <tile id="6" type="obstacle">
  <properties>
   <property name="look" type="int" value="6" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_6.png" width="180" height="376" />
 </tile>
 <tile id="7" type="obstacle">
  <properties>
   <property name="look" type="int" value="7" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_7.png" width="202" height="376" />
 </tile>
 <tile id="8" type="obstacle">
  <properties>
   <property name="look" type="int" value="8" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_8.png" width="166" height="376" />
 </tile>
 <tile id="9" type="obstacle">
  <properties>
   <property name="look" type="int" value="9" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_9.png" width="178" height="368" />
 </tile>
 <tile id="10" type="obstacle">
  <properties>
   <property name="look" type="int" value="10" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_10.png" width="204" height="360" />
 </tile>
 <tile id="11" type="obstacle">
  <properties>
   <property name="look" type="int" value="11" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_11.png" width="162" height="378" />
 </tile>
 <tile id="12" type="obstacle">
  <properties>
   <property name="look" type="int" value="12" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_12.png" width="128" height="144" />
 </tile>
 <tile id="13" type="obstacle">
  <properties>
   <property name="look" type="int" value="13" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_13.png" width="130" height="126" />
 </tile>
 <tile id="14" type="obstacle">
  <properties>
   <property name="look" type="int" value="14" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_14.png" width="146" height="174" />
 </tile>
 <tile id="15" type="obstacle">
  <properties>
   <property name="look" type="int" value="15" />
   <property name="region" value="forest" />
  </properties>
  <image source="obstacles/forest_15.png" width="128" height="198" />
 </tile>
 <tile id="16" type="obstacle">
  <properties>
   <property name="look" type="int" value="0" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_0.png" width="168" height="386" />
 </tile>
 <tile id="17" type="obstacle">
  <properties>
   <property name="look" type="int" value="1" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_1.png" width="182" height="332" />
 </tile>
 <tile id="18" type="obstacle">
  <properties>
   <property name="look" type="int" value="2" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_2.png" width="246" height="444" />
 </tile>
 <tile id="19" type="obstacle">
  <properties>
   <property name="look" type="int" value="3" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_3.png" width="138" height="340" />
 </tile>
 <tile id="20" type="obstacle">
  <properties>
   <property name="look" type="int" value="4" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_4.png" width="166" height="388" />
 </tile>
 <tile id="21" type="obstacle">
  <properties>
   <property name="look" type="int" value="5" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_5.png" width="138" height="362" />
 </tile>
 <tile id="22" type="obstacle">
  <properties>
   <property name="look" type="int" value="6" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_6.png" width="182" height="404" />
 </tile>
 <tile id="23" type="obstacle">
  <properties>
   <property name="look" type="int" value="7" />
   <property name="region" value="marsh" />
  </properties>
  <image source="obstacles/marsh_7.png" width="128" height="352" />
 </tile>
 <tile id="24" type="obstacle">
  <properties>
   <property name="look" type="int" value="0" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_0.png" width="204" height="336" />
 </tile>
 <tile id="25" type="obstacle">
  <properties>
   <property name="look" type="int" value="1" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_1.png" width="174" height="384" />
 </tile>
 <tile id="26" type="obstacle">
  <properties>
   <property name="look" type="int" value="2" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_2.png" width="166" height="278" />
 </tile>
 <tile id="27" type="obstacle">
  <properties>
   <property name="look" type="int" value="3" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_3.png" width="140" height="336" />
 </tile>
 <tile id="28" type="obstacle">
  <properties>
   <property name="look" type="int" value="4" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_4.png" width="140" height="390" />
 </tile>
 <tile id="29" type="obstacle">
  <properties>
   <property name="look" type="int" value="5" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_5.png" width="164" height="348" />
 </tile>
 <tile id="30" type="obstacle">
  <properties>
   <property name="look" type="int" value="6" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_6.png" width="190" height="376" />
 </tile>
 <tile id="31" type="obstacle">
  <properties>
   <property name="look" type="int" value="7" />
   <property name="region" value="hollow" />
  </properties>
  <image source="obstacles/hollow_7.png" width="138" height="388" />
 </tile>
</tileset>
