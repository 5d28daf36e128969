#!/usr/bin/env bash
# Plays Checkers in the real window, and reads the picture that OpenGL draws.
set -euo pipefail
source "$(dirname "$0")/desktop.sh"

# at SQUARE: its centre in the window, with Black at the bottom.
at() { local row=$((($1 - 1) / 4)); echo $((389 - 50 * (($1 - 1) % 4 * 2 + (row + 1) % 2))) $((427 - 50 * row)); }
red_at() { channel "$1" "$2" 0; }
is_black() { (($(red_at $(at "$1")) < 50)); }
is_white() { (($(red_at $(at "$1")) > 220)) && ! is_colour $(at "$1") ffd75e; }
is_empty() { local red; red=$(red_at $(at "$1")); ((red > 90 && red < 150)); }
shades() { import -window "$window" -crop "$1" -format %k info:; }

open_window checkers
type_in Ada; keys Tab; type_in Bo; keys Return
check "the board is drawn" eval 'is_empty 15 && (($(red_at 20 60) > 190)) && is_black 11 && is_white 22'
click $(at 11)
check "markers show the moves" eval 'is_colour $(at 15) ffd75e && is_colour $(at 16) ffd75e && is_empty 14'
read -r x y < <(at 15)
check "edges are smooth" eval '(($(shades 30x30+$((x - 15))+$((y - 15))) > 12))'
click $(at 15)
check "a click moves" is_black 15
point $(at 22); xdotool mousedown 1; point $(at 18); xdotool mouseup 1
check "a drag moves" is_white 18
click $(at 15); click $(at 22)
check "a capture takes the piece" eval 'is_black 22 && is_empty 18'
close_window

open_window checkers
check "the game is back" is_black 22
open_dialog ctrl+e; keys Tab Return
check "a resignation counts a win" has_score '"checkers":\[\{"name":"Bo","score":1'
close_window

# On the large board, with White at the bottom.
at() { local row=$((($1 - 1) / 5)); echo $((34 + 40 * (($1 - 1) % 5 * 2 + (row + 1) % 2))) $((72 + 40 * row)); }
open_window checkers --rules international
keys Return
check "the large board is drawn" eval 'is_empty 28 && is_black 20 && is_white 31 && is_white 46'
click $(at 32); click $(at 28)
check "White moves first on it" eval 'is_white 28 && is_empty 27'
close_window
