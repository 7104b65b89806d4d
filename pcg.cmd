@echo off
rem Runs pcg. In a checkout, it first builds whatever has changed. PCG_JAVA_OPTIONS adds options for Java, such as -Xmx8g.
setlocal DisableDelayedExpansion
set "PCG_ROOT=%~dp0"
set "MODULE=pcg-cli"
if "%~1"=="view" set "MODULE=pcg-viewer"
if "%~1"=="play" set "MODULE=game"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

set "JARS=%PCG_ROOT%lib\*"
if not "%MODULE%"=="pcg-cli" set "JARS=%JARS%;%PCG_ROOT%lib\graphics\*"
if not exist "%PCG_ROOT%pom.xml" goto run

set "APP=%PCG_ROOT%target\%MODULE%"
set "JARS=%APP%\*"
if not exist "%APP%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:PCG_ROOT; $built = (Get-Item target\%MODULE%\built).LastWriteTime; $sources = @(Get-Item pom.xml, pcg-*\pom.xml, game\pom.xml) + @(Get-Item pcg-*\src\main, game\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where /q mvn
if errorlevel 1 (
  echo pcg: building needs Maven; install it so that mvn is on the PATH 1>&2
  exit /b 1
)
echo pcg: building... 1>&2
pushd "%PCG_ROOT%"
call mvn -q -B -Dquick -Dmaven.test.skip -pl %MODULE% -am package 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" exit /b 1
if exist "%APP%" rmdir /s /q "%APP%"
mkdir "%APP%"
copy /y "%PCG_ROOT%%MODULE%\target\quick\%MODULE%.jar" "%APP%" >nul
if errorlevel 1 exit /b 1
copy /y "%PCG_ROOT%%MODULE%\target\quick\lib\*.jar" "%APP%" >nul
if errorlevel 1 exit /b 1
mkdir "%APP%\workbook"
copy /y "%PCG_ROOT%%MODULE%\target\quick\lib\workbook\*.jar" "%APP%\workbook" >nul
if errorlevel 1 exit /b 1
type nul >"%APP%\built"

:run
rem Java refuses two collectors, so a choice of the user's stands alone.
set CHOSEN=%PCG_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS% -XX:+Use.
set "CHOSEN=%CHOSEN:"=%"
set "CHOSEN=%CHOSEN:*+Use=%"
set "COLLECTOR="
if "%CHOSEN:GC=%"=="%CHOSEN%" set "COLLECTOR=-XX:+UseParallelGC"

rem The heap starts small and the optimising compiler late, as in the script pcg, which gives the reasons.
set "TUNING="
if "%MODULE%"=="pcg-cli" set "TUNING=-XX:NewSize=96m -XX:GCTimeRatio=19 -XX:Tier4InvocationThreshold=15000 -XX:Tier4MinInvocationThreshold=2000 -XX:Tier4CompileThreshold=60000 -XX:Tier4BackEdgeThreshold=160000"

rem java.exe would change the letters that the system's code page lacks, so the words go in the environment instead.
rem Quotes round this assignment would turn the user's own inside out.
set PCG_COMMAND_LINE=%*
"%JAVA%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %COLLECTOR% %TUNING% -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=60 %PCG_JAVA_OPTIONS% -cp "%JARS%" dev.pcg.cli.Main
exit /b %ERRORLEVEL%
