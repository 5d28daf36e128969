#!/usr/bin/env bash
# Kills the window while it saves a win, KILLS times, and checks that no score is lost.
set -euo pipefail
source "$(dirname "$0")/../window/desktop.sh"

# So many rows make a save long enough to hit.
rows=$(printf '{"name":"%s","score":1},' {a..z}{a..z}{a..z})
echo "{\"version\":1,\"tables\":{\"old\":[${rows%,}]}}" >"$ARCADE_SCORES"
old_rows() { "$arcade" scores --json | grep -o '"old":\[[^]]*\]' | cksum; }
wins() { "$arcade" scores --json | grep -Po '"name":"Bob Bo","score":\K\d+' || echo 0; }
has_draft() { compgen -G "$scratch/.scores.json.*" >/dev/null; }
before=$(old_rows) won=0 torn=0

# The names are typed once, and the settings keep them.
open_window checkers
sleep 2; type_in Ada; keys Tab; sleep 1; type_in "Bob Bo"; keys Return
eventually "the names are kept" grep -q "Bob Bo" "$XDG_CONFIG_HOME/arcade/settings.json"
close_window

for ((round = 1; round <= ${KILLS:-200}; round++)); do
    rm -rf "$XDG_DATA_HOME" "$scratch"/.scores.json.*
    open_window checkers
    keys Return
    eventually "the game begins" test -s "$XDG_DATA_HOME/arcade/checkers.json"
    open_dialog ctrl+e; keys Tab
    (sleep 0.5; xdotool key Return) &
    deadline=$((SECONDS + 20))
    until has_draft || ((SECONDS > deadline)); do :; done
    for ((spin = RANDOM % 1500; spin > 0; spin--)); do :; done
    kill -KILL $pid
    wait $pid $! 2>/dev/null || true
    has_draft && torn=$((torn + 1))
    now=$(wins)
    has_draft || ((now > won)) || { echo "FAILED: no save began before kill $round" >&2; exit 1; }
    [ "$(old_rows)" = "$before" ] && ((now == won || now == won + 1)) || { echo "FAILED at kill $round" >&2; exit 1; }
    won=$now
done
((torn > 0)) || { echo "FAILED: no kill came during a save" >&2; exit 1; }
echo "ok: no score lost in $((round - 1)) kills; $torn came before the new file was in place, and $won after"
