#!/usr/bin/env bash
# Plays Breakout with the mouse in the real window, and finds the game again after closing.
set -euo pipefail
source "$(dirname "$0")/desktop.sh"

is_paddle() { (($(channel "$1" 416 0) > 150)); }
paddle_at() { is_paddle $(($1 + 20)) && is_paddle $(($1 - 20)); }
pointer_x() { xdotool getmouselocation | sed -E 's/^x:([0-9]+).*/\1/'; }
is_confined() { xdotool mousemove_relative 3000 0; (($(pointer_x) < 1365)); }
is_free() { ! is_confined; }
wall=600x270+14+52

open_window breakout
type_in Ada; keys Return
point 300 300; point 150 300
check "the paddle follows the mouse" paddle_at 150
check "the pointer stays in the window" is_confined
point 150 300; eventually "the paddle is back" paddle_at 150
keys Escape
check "Esc frees the pointer" is_free
point 500 300; keys Escape; sleep 2.5
check "the paddle does not jump after a pause" paddle_at 150

whole=$(picture $wall)
xdotool click 1
eventually "the ball is lost" grep -q '"lives": 2' "$XDG_DATA_HOME/arcade/breakout.json"
eventually "the sparks fade" is_still $wall
check "a brick broke" differs $wall "$whole"
broken=$(picture $wall)
close_window

open_window breakout
keys Escape
check "the wall is as it was left" eval '! differs $wall "$broken"'
keys ctrl+e
check "End game enters the score" has_score '"breakout":\[\{"name":"Ada","score":[1-9]'
close_window
