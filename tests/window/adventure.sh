#!/usr/bin/env bash
# While only the game changes, the widgets are a picture. They must stay in sight, and take a click.
set -euo pipefail
source "$(dirname "$0")/desktop.sh"

# stays WHAT AREA PICTURE
stays() {
    for _ in 1 2 3 4 5; do
        sleep 0.2
        ! differs "$2" "$3" || { echo "FAILED: $1" >&2; exit 1; }
    done
    echo "ok: $1"
}

open_window adventure
point 895 26
type_in Al
eventually "the tabs settle" is_still 950x46+0+0
tabs=$(picture 950x46+0+0)
keys Return space
stays "the tabs look the same in play" 950x46+0+0 "$tabs"
check "the panel follows the game without input" differs 308x440+628+52 "$(picture 308x440+628+52)"
keys Escape
eventually "the game pauses" is_still 950x506+0+0
buttons=$(picture 308x114+628+52)
keys Escape
stays "the buttons look the same in play" 308x114+628+52 "$buttons"
logo=$(picture 120x46+0+0)
xdotool click 1
check "Help takes a click in play, from a pointer at rest" differs 120x46+0+0 "$logo"
close_window
