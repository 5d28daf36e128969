#!/usr/bin/env bash
# Restarts a private PulseAudio server during play, and listens for the sound to come back.
set -euo pipefail
source "$(dirname "$0")/desktop.sh"

export PULSE_SERVER=unix:$scratch/pulse PULSE_RUNTIME_PATH=$scratch/run PULSE_STATE_PATH=$scratch/state

start_server() {
    pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no -L module-null-sink \
        -L "module-native-protocol-unix socket=$scratch/pulse auth-anonymous=1" 2>/dev/null &
    server=$!
    eventually "PulseAudio starts" pactl info
}

# Picks a peg and lets it go, which makes two sounds, and tells whether anything was heard.
is_heard() {
    timeout 1.5 parec --latency-msec=50 -d null.monitor >"$scratch/heard" &
    local recorder=$!
    sleep 0.3; keys space space
    wait $recorder || true
    (($(tr -d '\0' <"$scratch/heard" | wc -c) > 0))
}

start_server
open_window pegs
keys space space Up
check "a pick is heard" is_heard
kill $server; wait $server || true
start_server
check "it is heard again after the server has restarted" is_heard
close_window
