@echo off
rem Starts Referee for the local network and opens the manager's page, on Windows.
setlocal EnableExtensions DisableDelayedExpansion
title Referee

rem The Slovak below is in UTF-8.
chcp 65001 >nul <nul

rem A double click inside a zip file unpacks this one file and nothing else.
if not exist "%~dp0referee.exe" goto :packed

rem Unlike cd, pushd can enter a folder on a network share.
pushd "%~dp0"
if errorlevel 1 goto :failed
.\referee.exe serve --lan --open
set "STATUS=%errorlevel%"
popd
if "%STATUS%"=="0" exit /b 0

:failed
echo.
echo Referee could not start, or has stopped with an error.
echo Program Referee sa nespustil alebo skončil s chybou.
goto :wait

:packed
echo Unpack the zip file first: right-click it and choose "Extract All".
echo Then open this file in the new folder.
echo.
echo Súbor zip najprv rozbaľte: kliknite naň pravým tlačidlom a vyberte "Extrahovať všetko".
echo Potom spustite tento súbor z nového priečinka.

:wait
echo.
echo Press Enter to finish.
echo Na ukončenie stlačte Enter.
pause >nul
exit /b 1
