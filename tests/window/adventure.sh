#!/usr/bin/env bash
# Walks in the real window, and finds the garden as it was after closing.
set -euo pipefail
source "$(dirname "$0")/desktop.sh"

canvas=600x400+14+52

open_window adventure
type_in Al; keys Return space
check "she walks" differs $canvas "$(picture $canvas)"
keys Escape
eventually "the game pauses" is_still $canvas
check "the moment is saved" grep -q '"walking": true' "$XDG_DATA_HOME/arcade/adventure.json"
saved=$(cksum <"$XDG_DATA_HOME/arcade/adventure.json")
close_window

open_window adventure
check "the quest waits for its player" is_still $canvas
close_window
check "it was not changed by opening it" test "$saved" = "$(cksum <"$XDG_DATA_HOME/arcade/adventure.json")"
