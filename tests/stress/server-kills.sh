#!/bin/sh
# Kills the server with SIGKILL while eight games are being played on it, KILLS times, and checks
# after each restart that no move is lost that a player had been shown.
set -eu
KILLS=${KILLS:-100} cargo test --locked "$@" --test suite -- --nocapture no_move_that_was_shown_is_lost
