<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crypt" tilewidth="16" tileheight="16" tilecount="104" columns="8">
 <image source="crypt.png" width="128" height="208"/>
 <tile id="0" type="rock"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall-face"/>
 <tile id="3" type="corridor"/>
 <tile id="4" type="room"/>
 <tile id="5" type="stairs-up"/>
 <tile id="6" type="stairs-down"/>
 <tile id="7" type="stairs-both"/>
 <tile id="8" type="player"/>
 <tile id="9" type="exit"/>
 <tile id="10" type="enemy"/>
 <tile id="11" type="chest"/>
 <tile id="12" type="health"/>
 <tile id="13" type="trap"/>
 <tile id="14" type="crystal"/>
 <tile id="15" type="door"/>
 <tile id="16" type="lock-red"/>
 <tile id="17" type="lock-blue"/>
 <tile id="18" type="lock-yellow"/>
 <tile id="19" type="lock-green"/>
 <tile id="20" type="lock-purple"/>
 <tile id="21" type="lock-orange"/>
 <tile id="22" type="lock-cyan"/>
 <tile id="23" type="lock-white"/>
 <tile id="24" type="key-red"/>
 <tile id="25" type="key-blue"/>
 <tile id="26" type="key-yellow"/>
 <tile id="27" type="key-green"/>
 <tile id="28" type="key-purple"/>
 <tile id="29" type="key-orange"/>
 <tile id="30" type="key-cyan"/>
 <tile id="31" type="key-white"/>
 <tile id="32" type="door-open"/>
 <tile id="33" type="door-secret"/>
 <tile id="34" type="door-shortcut"/>
 <tile id="35" type="door-one-way-north"/>
 <tile id="36" type="door-one-way-east"/>
 <tile id="37" type="door-one-way-south"/>
 <tile id="38" type="door-one-way-west"/>
 <tile id="39" type="marker"/>
 <tile id="40" type="boss"/>
 <tile id="41" type="merchant"/>
 <tile id="42" type="altar"/>
 <tile id="43" type="torch"/>
 <tile id="44" type="pillar"/>
 <tile id="45" type="corridor" probability="0.5"/>
 <tile id="46" type="corridor" probability="0.12"/>
 <tile id="47" type="corridor" probability="0.12"/>
 <tile id="48" type="room" probability="0.6"/>
 <tile id="49" type="room" probability="0.25"/>
 <tile id="50" type="room" probability="0.12"/>
 <tile id="51" type="room" probability="0.08"/>
 <tile id="52" type="wall-face" probability="0.15"/>
 <tile id="53" type="wall-face" probability="0.15"/>
 <tile id="54" type="wall-face" probability="0.15"/>
 <tile id="55" type="wall-face" probability="0.15"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall-face"/>
 <tile id="66" type="wall-face"/>
 <tile id="67" type="wall-face"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall-face"/>
 <tile id="85" type="wall-face"/>
 <tile id="86" type="wall-face"/>
 <tile id="87" type="wall-face"/>
 <tile id="88" type="wall-face"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="97" type="wall-face"/>
 <tile id="98" type="wall-face"/>
 <tile id="99" type="wall-face"/>
 <tile id="100" type="wall-face"/>
 <wangsets>
  <wangset name="crypt" type="mixed" tile="-1">
   <wangcolor name="wall" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="floor" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="48" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="49" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="50" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="51" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="52" wangid="1,1,1,2,2,2,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,2,2,2,1,1"/>
   <wangtile tileid="54" wangid="2,2,1,2,2,2,1,2"/>
   <wangtile tileid="55" wangid="2,2,1,2,2,2,1,2"/>
   <wangtile tileid="56" wangid="1,2,1,1,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,2,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,2,1,2,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,2,2,2,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,2,1,1"/>
   <wangtile tileid="61" wangid="1,2,1,1,1,2,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,2,1,2,1,1"/>
   <wangtile tileid="63" wangid="1,2,1,2,1,2,1,1"/>
   <wangtile tileid="64" wangid="1,2,2,2,1,2,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,2,2,2,1,1"/>
   <wangtile tileid="66" wangid="1,2,1,2,2,2,1,1"/>
   <wangtile tileid="67" wangid="1,2,2,2,2,2,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,2"/>
   <wangtile tileid="69" wangid="1,2,1,1,1,1,1,2"/>
   <wangtile tileid="70" wangid="2,2,1,1,1,1,1,2"/>
   <wangtile tileid="71" wangid="1,1,1,2,1,1,1,2"/>
   <wangtile tileid="72" wangid="1,2,1,2,1,1,1,2"/>
   <wangtile tileid="73" wangid="2,2,1,2,1,1,1,2"/>
   <wangtile tileid="74" wangid="1,2,2,2,1,1,1,2"/>
   <wangtile tileid="75" wangid="2,2,2,2,1,1,1,2"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,2,1,2"/>
   <wangtile tileid="77" wangid="1,2,1,1,1,2,1,2"/>
   <wangtile tileid="78" wangid="2,2,1,1,1,2,1,2"/>
   <wangtile tileid="79" wangid="1,1,1,2,1,2,1,2"/>
   <wangtile tileid="80" wangid="1,2,1,2,1,2,1,2"/>
   <wangtile tileid="81" wangid="2,2,1,2,1,2,1,2"/>
   <wangtile tileid="82" wangid="1,2,2,2,1,2,1,2"/>
   <wangtile tileid="83" wangid="2,2,2,2,1,2,1,2"/>
   <wangtile tileid="84" wangid="1,1,1,2,2,2,1,2"/>
   <wangtile tileid="85" wangid="1,2,1,2,2,2,1,2"/>
   <wangtile tileid="86" wangid="2,2,1,2,2,2,1,2"/>
   <wangtile tileid="87" wangid="1,2,2,2,2,2,1,2"/>
   <wangtile tileid="88" wangid="2,2,2,2,2,2,1,2"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,2,2,2"/>
   <wangtile tileid="90" wangid="1,2,1,1,1,2,2,2"/>
   <wangtile tileid="91" wangid="2,2,1,1,1,2,2,2"/>
   <wangtile tileid="92" wangid="1,1,1,2,1,2,2,2"/>
   <wangtile tileid="93" wangid="1,2,1,2,1,2,2,2"/>
   <wangtile tileid="94" wangid="2,2,1,2,1,2,2,2"/>
   <wangtile tileid="95" wangid="1,2,2,2,1,2,2,2"/>
   <wangtile tileid="96" wangid="2,2,2,2,1,2,2,2"/>
   <wangtile tileid="97" wangid="1,1,1,2,2,2,2,2"/>
   <wangtile tileid="98" wangid="1,2,1,2,2,2,2,2"/>
   <wangtile tileid="99" wangid="2,2,1,2,2,2,2,2"/>
   <wangtile tileid="100" wangid="1,2,2,2,2,2,2,2"/>
  </wangset>
 </wangsets>
</tileset>
