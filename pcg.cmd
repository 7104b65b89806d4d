@echo off
rem Runs pcg. In a checkout, it first builds whatever has changed. PCG_JAVA_OPTIONS adds options for Java, such as -Xmx8g.
setlocal DisableDelayedExpansion
set "PCG_ROOT=%~dp0"
set "MODULE=pcg-cli"
if "%~1"=="view" set "MODULE=pcg-viewer"
if "%~1"=="play" set "MODULE=game"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if exist "%PCG_ROOT%pom.xml" goto checkout

set "APP=%PCG_ROOT%lib"
set "JARS=%APP%\*"
if not "%MODULE%"=="pcg-cli" set "JARS=%JARS%;%APP%\graphics\*"
set "CACHE=%APP%"
if not defined LOCALAPPDATA goto run
rem An archive suits one place and one Java, and a package's own folder may be read-only.
set "JAVA_FILE=%JAVA%.exe"
if not defined JAVA_HOME for %%F in (java.exe) do set "JAVA_FILE=%%~$PATH:F"
for %%F in ("%APP%\pcg-cli.jar") do set "STAMP=%%~zF %%~tF"
for %%F in ("%JAVA_FILE%") do set "STAMP=%STAMP% %%~zF %%~tF+"
set "STAMP=%STAMP:/=%"
set "CACHE=%LOCALAPPDATA%\pcg\%PCG_ROOT::=%%STAMP::=%"
if exist "%CACHE%" goto run
rem Of several launchers only one can make the folder, and the others start without the archive.
mkdir "%CACHE%" 2>nul
if not errorlevel 1 call :archive_classes
goto run

:checkout
set "APP=%PCG_ROOT%target\%MODULE%"
set "JARS=%APP%\*"
set "CACHE=%APP%"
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
rem These steps only make it start sooner, so it runs even if they fail. The script pcg says what they do.
set "QUICK=%PCG_ROOT%pcg-cli\target\quick"
if "%MODULE%"=="pcg-cli" "%JAVA%" -XX:TieredStopAtLevel=1 -cp "%QUICK%\pcg-cli.jar;%QUICK%\lib\*;%QUICK%\linker\*" dev.pcg.cli.link.Linker "%APP%" <nul >nul 2>&1
set "REHEARSAL="
if "%MODULE%"=="pcg-cli" set REHEARSAL="%APP%\rehearsal"
"%JAVA%" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%APP%\classes" -cp "%JARS%" dev.pcg.cli.Rehearsal %REHEARSAL% <nul >nul 2>&1
if not errorlevel 1 call :archive_classes
if exist "%APP%\rehearsal" rmdir /s /q "%APP%\rehearsal"
type nul >"%APP%\built"

:run
rem Java refuses two collectors, so a choice of the user's stands alone.
set CHOSEN=%PCG_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS% -XX:+Use.
set "CHOSEN=%CHOSEN:"=%"
set "CHOSEN=%CHOSEN:*+Use=%"
set "COLLECTOR="
if "%CHOSEN:GC=%"=="%CHOSEN%" set "COLLECTOR=-XX:+UseParallelGC"

rem The heap starts small, the quick compiler early and the optimising one late, as in the script pcg, which gives the reasons.
set "TUNING="
if "%MODULE%"=="pcg-cli" set "TUNING=-XX:NewSize=96m -XX:GCTimeRatio=19 -XX:Tier3BackEdgeThreshold=5000 -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=200000 -XX:Tier4BackEdgeThreshold=500000"

set "SHARING=-Xshare:auto"
if exist "%CACHE%\classes.jsa" set "SHARING=-XX:SharedArchiveFile=%CACHE%\classes.jsa"

rem java.exe would change the letters that the system's code page lacks, so the words go in the environment instead.
rem Quotes round this assignment would turn the user's own inside out.
set PCG_COMMAND_LINE=%*
"%JAVA%" "%SHARING%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %COLLECTOR% %TUNING% -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=60 %PCG_JAVA_OPTIONS% -cp "%JARS%" dev.pcg.cli.Main
exit /b %ERRORLEVEL%

rem The archive gets its name only once it is whole.
:archive_classes
"%JAVA%" -Xshare:dump -XX:+UseG1GC -XX:MaxRAMPercentage=60 "-XX:SharedClassListFile=%APP%\classes" "-XX:SharedArchiveFile=%CACHE%\classes.part" -cp "%APP%\*" <nul >nul 2>&1
if "%ERRORLEVEL%"=="0" ren "%CACHE%\classes.part" classes.jsa >nul 2>&1
exit /b 0
