#!/usr/bin/env bash
# Fills the screen by flag and by key, and finds the fixed window again afterwards.
set -euo pipefail
source "$(dirname "$0")/desktop.sh"

has_size() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1"; }
is_fixed() { xprop -id "$window" WM_NORMAL_HINTS | grep -q 'maximum size: 950 by 506'; }

open_window breakout --fullscreen
check "--fullscreen fills the screen" has_size 1366x768
type_in Ada; keys Return
check "play has the whole screen, with black at its sides" is_colour 1340 400 000000
keys Escape
check "the panel comes back on pause" is_colour 1335 700 1c2140
keys F11
check "F11 gives back the fixed window" eval 'has_size 950x506 && is_fixed'
keys F11
check "F11 fills the screen again" has_size 1366x768
close_window
