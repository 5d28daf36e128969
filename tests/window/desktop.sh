# A private X display with a window manager, and helpers that act in it as a player would.
# Needs Xvfb, openbox, xdotool, wmctrl, setxkbmap and ImageMagick. To be sourced.

for tool in Xvfb openbox xdotool wmctrl setxkbmap import; do
    command -v "$tool" >/dev/null || { echo "$tool is missing; .ci/run lists the packages" >&2; exit 1; }
done

arcade=${ARCADE:-target/debug/arcade}
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config ARCADE_SCORES=$scratch/scores.json
export ARCADE_TABLES=$scratch/tables
unset WAYLAND_DISPLAY
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# eventually WHAT COMMAND...: waits up to a minute for the command to succeed.
eventually() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || { echo "FAILED: $what" >&2; exit 1; }
        sleep 0.05
    done
}

check() { eventually "$@"; echo "ok: $1"; }

Xvfb -displayfd 3 -screen 0 "${SCREEN:-1366x768}x24" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
eventually "Xvfb starts" test -s "$scratch/display"
export DISPLAY=:$(cat "$scratch/display")
openbox 2>/dev/null &
eventually "the window manager starts" wmctrl -m

open_window() {
    "$arcade" --seed 1 "$@" &
    pid=$!
    eventually "the window opens" xdotool search --onlyvisible --pid $pid
    window=$(xdotool search --onlyvisible --pid $pid | head -1)
    xdotool windowactivate --sync "$window"
    sleep 0.5
}

close_window() { wmctrl -i -c "$window"; wait $pid; }
keys() { for key; do xdotool key "$key"; sleep 0.15; done; }
type_in() { xdotool type --delay 30 "$1"; sleep 0.15; }
point() { xdotool mousemove --window "$window" "$1" "$2"; sleep 0.1; }
# As a person clicks: frames pass between the press and its release.
click() { point "$1" "$2"; xdotool mousedown 1 sleep 0.08 mouseup 1; sleep 0.25; }

# picture WIDTHxHEIGHT+X+Y: a hash of that part of the window.
picture() { import -window "$window" -crop "$1" -depth 8 rgb:- | cksum; }
differs() { [ "$(picture "$1")" != "$2" ]; }
is_still() { local before; before=$(picture "$1"); sleep 0.4; ! differs "$1" "$before"; }
is_colour() { [ "$(import -window "$window" -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tx1 | tr -d ' ')" = "$3" ]; }
# channel X Y INDEX: how much red (0), green (1) or blue (2) that pixel has.
channel() { import -window "$window" -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tu1 -j"$3" -N1; }
# open_dialog KEY: a dialog takes keys only once it has dimmed the window.
open_dialog() {
    local corner=4x4+2+2 before
    before=$(picture $corner)
    keys "$1"
    eventually "the dialog opens" differs $corner "$before"
}
has_score() { "$arcade" scores --json | grep -Eq "$1"; }
