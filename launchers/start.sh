#!/bin/sh
# Starts Referee for the local network and opens the manager's page, on macOS and Linux.

cd -- "$(dirname -- "$0")" || exit

# Some of Linux's file managers give a script no window, and then nobody could read a failure.
if [ "${1-}" != --here ] && [ ! -t 1 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
    for terminal in konsole:-e gnome-terminal:-- xfce4-terminal:-x x-terminal-emulator:-e xterm:-e; do
        if command -v "${terminal%:*}" >/dev/null; then
            exec "${terminal%:*}" "${terminal#*:}" /bin/sh "$PWD/${0##*/}" --here
        fi
    done
fi

# The window closes when this script ends, so after Ctrl-C it waits for Referee to close its file.
trap : INT

if [ -e referee ]; then
    ./referee serve --lan --open && exit
    status=$?
    echo
    echo 'Referee could not start, or has stopped with an error.'
    echo 'Program Referee sa nespustil alebo skončil s chybou.'
else
    status=1
    echo 'Referee is not in this folder. Unpack the whole archive, and open this file in the new folder.'
    echo 'V tomto priečinku chýba program Referee. Rozbaľte celý archív a spustite tento súbor z nového priečinka.'
fi
echo
echo 'Press Enter to finish.'
echo 'Na ukončenie stlačte Enter.'
read -r _
exit "$status"
