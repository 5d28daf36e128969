#!/usr/bin/env bash
# Plays Pong in the real window, closes it, and reads the score file.
set -euo pipefail
source "$(dirname "$0")/desktop.sh"

canvas=600x400+14+52
# A paddle has far more green in it than the landscape.
paddle_at() { (($(channel "$1" "$2" 1) > 130)); }
play_point() {
    local before
    before=$(picture 600x60+14+98)
    keys space
    eventually "the ball stops" is_still $canvas
    check "a point is scored" differs 600x60+14+98 "$before"
}

open_window
check "the window cannot be resized" sh -c "xprop -id $window WM_NORMAL_HINTS | grep 'maximum size: 950 by'"
type_in Ada; keys Tab; type_in Bo; keys Return

# Key codes 24, 38, 33 and 46 are the places of Q, A, P and L.
xdotool keydown 24 keydown 46
check "both paddles move at once" eval 'paddle_at 27 70 && paddle_at 601 434'
xdotool keyup 24 keyup 46
for layout in fr ru; do
    setxkbmap $layout; keys Caps_Lock
    xdotool keydown 38; eventually "down with layout $layout" paddle_at 27 434; xdotool keyup 38
    xdotool keydown 24; check "keys go by place with layout $layout" paddle_at 27 70; xdotool keyup 24
done
setxkbmap us

play_point
keys ctrl+e
check "End match saves at once" has_score '"pong":\[\{"name":"(Ada|Bo)","score":1\}\]'

keys Return
play_point; play_point; play_point
close_window
check "closing ends the match and saves" has_score '"name":"(Ada|Bo)","score":[23]'

open_window
# The last names are offered again.
keys ctrl+a; type_in Cy; keys Tab ctrl+a; type_in Di; keys Return
play_point
kill -TERM $pid; wait $pid
check "a signal ends the match and saves" has_score '"name":"(Cy|Di)","score":1'
