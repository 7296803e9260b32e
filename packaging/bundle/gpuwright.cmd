@echo off
rem The command line that this bundle carries, with the bundle as its source.
setlocal DisableDelayedExpansion
if not defined GPUWRIGHT_SOURCE set "GPUWRIGHT_SOURCE=%~dp0."
rem As in command-line\gpuwright.cmd, which "call" would hand the arguments to expanded twice.
if defined NODE_OPTIONS set "GPUWRIGHT_NODE_OPTIONS=%NODE_OPTIONS%"
set "NODE_OPTIONS="
"%~dp0command-line\windows-x86_64\node.exe" "%~dp0command-line\dist\cli.cjs" %*
exit /b %errorlevel%
