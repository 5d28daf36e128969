#!/usr/bin/env bash
# Plays each game in arcade.exe under Wine, and finds the scores again after a restart.
set -euo pipefail
source "$(dirname "$0")/../window/desktop.sh"
command -v wine >/dev/null || { echo "wine is missing" >&2; exit 1; }

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
unset ARCADE_SCORES ARCADE_TABLES
trap 'wineserver -k || true; kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
wineboot --init >/dev/null 2>&1

# Rust's standard library takes random bytes from a function that Wine 8 lacks.
exe=$scratch/arcade.exe
cp "$arcade" "$exe"
x86_64-w64-mingw32-gcc -shared -o "$scratch/bcryptprimitives.dll" -x c - <<'END'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID bytes, ULONG count);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return SystemFunction036(bytes, count); }
END

has_score() { wine "$exe" scores --json | grep -Eq "$1"; }
is_stored() { grep -q "$2" "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/arcade/"$1"; }
open_window() {
    wine "$exe" --seed 1 "$@" &
    pid=$!
    eventually "the window opens" xdotool search --onlyvisible --name Arcade
    window=$(xdotool search --onlyvisible --name Arcade | head -1)
    xdotool windowactivate --sync "$window"
    sleep 2
}
canvas=600x400+14+52

check "a shell waits for it and takes its output" sh -c "x86_64-w64-mingw32-objdump -p '$exe' | grep -q 'Windows CUI'"
check "a command prints" eval 'wine "$exe" checkers perft 3 | grep -q 302'

open_window
type_in Ada; keys Tab; type_in Bo; keys Return space
eventually "the ball stops" is_still $canvas
keys ctrl+e
check "Pong enters its leader" has_score '"pong":\[\{"name":"(Ada|Bo)","score":1'

keys ctrl+2 ctrl+a; type_in Cy; keys Return space
check "Breakout loses a ball" is_stored breakout.json '"lives": 2'
keys ctrl+e
check "Breakout enters the score" has_score '"breakout":\[\{"name":"Cy"'

keys ctrl+3 ctrl+a; type_in Di; keys Tab ctrl+a; type_in Ed; keys Return
click 139 327; click 189 277
check "Checkers keeps a move" is_stored checkers.json 11-15
check "the board is drawn" eval '(($(channel 20 60 0) > 190))'

keys ctrl+4
before=$(picture $canvas)
click 314 215
check "a peg is taken out" differs $canvas "$before"

keys ctrl+5 ctrl+a; type_in Flo; keys Return space
check "she walks in the garden" differs $canvas "$(picture $canvas)"
close_window

open_window checkers
keys ctrl+e; sleep 0.5; keys Tab Return
check "the game of Checkers went on after a restart" has_score '"checkers":\[\{"name":"Ed"'
check "the Pong score is still there" has_score '"pong":\[\{"name":"(Ada|Bo)","score":1'
close_window
