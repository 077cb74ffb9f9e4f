@echo off
rem Builds the command line's jar if it is missing, then runs it. After changing the source, run "mvn package".
setlocal
set "module=apps/cli"
set "jar=%~dp0apps\cli\target\ansatz.jar"
if "%~1"=="serve" (
  set "module=apps/service"
  set "jar=%~dp0apps\service\target\ansatz-service.jar"
)
if not exist "%jar%" (
  call mvn -B -q -f "%~dp0pom.xml" -Dunchecked -DskipTests -pl %module% -am package 1>&2 || exit /b 1
)
if "%~1"=="bench" if not exist "%~dp0benchmarks\target\benchmarks.jar" (
  call mvn -B -q -f "%~dp0pom.xml" -Dunchecked -DskipTests -pl benchmarks -am package 1>&2 || exit /b 1
)
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" %JAVA_OPTS% -jar "%jar%" %*
