<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="game" tilewidth="8" tileheight="8" spacing="0" margin="0" tilecount="60" columns="12">
 <image source="game.tiles.png" width="96" height="40"/>
 <properties>
  <property name="mazeart_tiles" type="string" value="mazeart-769ab30a420dd4f5"/>
 </properties>
 <tile id="0" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="26" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="27" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="28" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup id="1" name="" draworder="index" visible="1">
   <object id="1" name="" type="" x="0" y="0" width="8" height="8" rotation="0" visible="1"/>
  </objectgroup>
 </tile>
 <tile id="48" type="start"/>
 <tile id="49" type="goal"/>
 <tile id="50" type="solution"/>
 <tile id="51" type="floor"/>
 <wangsets>
  <wangset name="walls" type="mixed" tile="36">
   <wangcolor name="wall" color="#e8590c" tile="33" probability="1"/>
   <wangcolor name="floor" color="#1c7ed6" tile="51" probability="1"/>
   <wangtile tileid="0" wangid="2,2,2,2,1,2,2,2"/>
   <wangtile tileid="1" wangid="2,2,1,2,1,2,2,2"/>
   <wangtile tileid="2" wangid="2,2,1,2,1,2,1,2"/>
   <wangtile tileid="3" wangid="2,2,2,2,1,2,1,2"/>
   <wangtile tileid="4" wangid="1,2,1,2,1,2,1,1"/>
   <wangtile tileid="5" wangid="2,2,1,1,1,2,1,2"/>
   <wangtile tileid="6" wangid="2,2,1,2,1,1,1,2"/>
   <wangtile tileid="7" wangid="1,1,1,2,1,2,1,2"/>
   <wangtile tileid="8" wangid="2,2,1,1,1,2,2,2"/>
   <wangtile tileid="9" wangid="1,2,1,1,1,1,1,2"/>
   <wangtile tileid="10" wangid="2,2,1,1,1,1,1,2"/>
   <wangtile tileid="11" wangid="2,2,2,2,1,1,1,2"/>
   <wangtile tileid="12" wangid="1,2,2,2,1,2,2,2"/>
   <wangtile tileid="13" wangid="1,2,1,2,1,2,2,2"/>
   <wangtile tileid="14" wangid="1,2,1,2,1,2,1,2"/>
   <wangtile tileid="15" wangid="1,2,2,2,1,2,1,2"/>
   <wangtile tileid="16" wangid="1,2,1,1,1,2,2,2"/>
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,2"/>
   <wangtile tileid="18" wangid="1,2,1,1,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,2,2,2,1,1,1,2"/>
   <wangtile tileid="20" wangid="1,1,1,1,1,2,2,2"/>
   <wangtile tileid="21" wangid="1,1,1,2,1,1,1,2"/>
   <wangtile tileid="23" wangid="1,2,1,2,1,1,1,1"/>
   <wangtile tileid="24" wangid="1,2,2,2,2,2,2,2"/>
   <wangtile tileid="25" wangid="1,2,1,2,2,2,2,2"/>
   <wangtile tileid="26" wangid="1,2,1,2,2,2,1,2"/>
   <wangtile tileid="27" wangid="1,2,2,2,2,2,1,2"/>
   <wangtile tileid="28" wangid="1,1,1,2,1,2,2,2"/>
   <wangtile tileid="29" wangid="1,1,1,1,1,2,1,1"/>
   <wangtile tileid="30" wangid="1,1,1,2,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,2,2,2,1,2,1,1"/>
   <wangtile tileid="32" wangid="1,1,1,1,1,2,1,2"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="34" wangid="1,2,1,1,1,2,1,1"/>
   <wangtile tileid="35" wangid="1,2,2,2,1,1,1,1"/>
   <wangtile tileid="36" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="37" wangid="2,2,1,2,2,2,2,2"/>
   <wangtile tileid="38" wangid="2,2,1,2,2,2,1,2"/>
   <wangtile tileid="39" wangid="2,2,2,2,2,2,1,2"/>
   <wangtile tileid="40" wangid="1,2,1,2,1,1,1,2"/>
   <wangtile tileid="41" wangid="1,1,1,2,2,2,1,2"/>
   <wangtile tileid="42" wangid="1,2,1,2,2,2,1,1"/>
   <wangtile tileid="43" wangid="1,2,1,1,1,2,1,2"/>
   <wangtile tileid="44" wangid="1,1,1,2,2,2,2,2"/>
   <wangtile tileid="45" wangid="1,1,1,2,2,2,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,2,1,2,1,1"/>
   <wangtile tileid="47" wangid="1,2,2,2,2,2,1,1"/>
  </wangset>
 </wangsets>
</tileset>
