<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="24" tileheight="24" tilecount="40" columns="8">
 <image source="cave.png" width="192" height="120"/>
 <tile id="31" probability="0.1"/>
 <tile id="32" probability="0.05"/>
 <tile id="33" probability="0.3"/>
 <tile id="36" type="urn"/>
 <wangsets>
  <wangset name="Cave" type="corner" tile="-1">
   <wangcolor name="Sand floor" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="Rock" color="#00ff00" tile="-1" probability="1"/>
   <wangcolor name="Mossy floor" color="#0000ff" tile="-1" probability="0.12"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="5" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="10" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="11" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="16" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="20" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="24" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="25" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="26" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="28" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="29" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="30" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
