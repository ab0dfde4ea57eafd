@echo off
rem Runs llvmkit from the folder above this one. See docs\command-line.md there.
setlocal DisableDelayedExpansion
for %%F in ("%~dp0..\lib") do set "lib=%%~fF"
set "jar=%lib%\llvmkit.jar"

set "java="
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME for %%F in (java.exe) do set "java=%%~$PATH:F"
if not exist "%java%" (
  echo llvmkit: error: cannot find java; install a JDK 17 or newer, or set JAVA_HOME 1>&2
  exit /b 1
)

rem A class-data archive serves one jar on one JVM, so its path has their places, sizes and times.
for %%F in ("%jar%") do set "key=%%~dpF%%~zF %%~tF"
for %%F in ("%java%") do set "key=%key%\%%~zF %%~tF"
set "key=%key::=%"
set "store=%LOCALAPPDATA%\llvmkit\%key:/=-%"
set "archive=%store%\classes.jsa"
if not exist "%store%" mkdir "%store%" 2>nul && "%java%" -cp "%jar%" io.llvmkit.cli.ClassArchive "%jar%" "%archive%" <nul >"%store%\archive.log" 2>&1

set options="@%lib%\jvm.options"
if exist "%archive%" set options=%options% "-XX:SharedArchiveFile=%archive%"

rem The optimising compiler pays for itself only in long runs, which a list of inputs or one over 64 MiB foretells.
if "%~1"=="run" goto launch
:next
set "word=%~1"
if not defined word goto short
if "%word:~0,1%"=="@" goto launch
for %%F in ("%word%") do if exist %%F if %%~zF GTR 67108864 goto launch
shift
goto next
:short
set options=%options% "@%lib%\short-run.options"

:launch
"%java%" %options% %LLVMKIT_JAVA_OPTIONS% "-Xbootclasspath/a:%jar%" -cp "%jar%" io.llvmkit.cli.Main %*
exit /b %errorlevel%
