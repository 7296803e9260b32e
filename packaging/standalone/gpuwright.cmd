@echo off
rem The command line, on the Node beside it.
setlocal DisableDelayedExpansion
rem NODE_OPTIONS is meant for the user's own Node. "exec" hands it back.
if defined NODE_OPTIONS set "GPUWRIGHT_NODE_OPTIONS=%NODE_OPTIONS%"
set "NODE_OPTIONS="
"%~dp0windows-x86_64\node.exe" "%~dp0dist\cli.cjs" %*
exit /b %errorlevel%
