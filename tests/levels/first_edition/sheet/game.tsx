<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="game" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="17" columns="17">
 <image source="game.tiles.png" width="170" height="10"/>
 <properties>
  <property name="mazeart_tiles" type="string" value="mazeart-8f0b96ec911d231e"/>
 </properties>
 <tile id="0" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="1" type="start"/>
 <tile id="2" type="goal"/>
 <tile id="3" type="solution"/>
 <tile id="4" type="floor" probability="3.0"/>
 <tile id="5" type="floor" probability="3.0"/>
 <tile id="6" type="floor" probability="2.0"/>
 <tile id="7" type="floor" probability="2.0"/>
 <tile id="8" type="floor"/>
 <tile id="9" type="floor"/>
 <tile id="10" type="floor"/>
 <tile id="11" type="floor"/>
 <tile id="12" type="decoration" probability="0.1787"/>
 <tile id="13" type="decoration" probability="0.1787"/>
 <tile id="14" type="decoration" probability="0.1787"/>
 <tile id="15" type="decoration" probability="0.1787"/>
 <tile id="16" type="decoration" probability="0.1787"/>
</tileset>
