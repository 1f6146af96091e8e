@echo off
rem Runs the throng command from an unpacked archive. It needs Java 17 or later.
setlocal
set "home=%THRONG_JAVA_HOME%"
if not defined home set "home=%JAVA_HOME%"
set "java=java.exe"
if defined home set "java=%home:"=%\bin\java.exe"

rem The outer quotes are for cmd, which takes one pair off. The answer is like: openjdk full version "17.0.15+6"
set "feature="
for /f "tokens=4 delims=.+- " %%v in ('""%java%" -fullversion 2>&1"') do set "feature=%%v"
if not defined feature goto noJava
set /a "feature=%feature:"=%" 2>nul
if %feature% lss 17 goto noJava

set "options="
if %feature% geq 21 set "options=--add-modules jdk.incubator.vector"
"%java%" %options% -cp "%~dp0..\lib\*" dev.throng.cli.Throng %*
exit /b %errorlevel%

:noJava
echo throng: "%java%" is not Java 17 or later. Install that, or name it with THRONG_JAVA_HOME. 1>&2
exit /b 2
