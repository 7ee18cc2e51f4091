# What the proofs of installation share: Debian roots and a display. It empties the folder $work, and goes there.
# shellcheck shell=bash disable=SC2154,SC2164
for tool in debootstrap git Xvfb xdotool import; do
    command -v "$tool" >/dev/null ||
        { echo "$tool is missing. Install: debootstrap git xvfb xdotool imagemagick" >&2; exit 2; }
done
((EUID == 0)) || { echo "debootstrap and chroot have to run as root." >&2; exit 2; }

rm -rf --one-file-system "$work"
mkdir -p "$work"
cd "$work"
started=()
trap '((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null' EXIT

# Takes a root, a user and a command. Its mounts and processes end with it.
inside() {
    exec unshare --mount --pid --fork --kill-child --mount-proc="$1/proc" chroot "$1" \
        env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive DISPLAY="$DISPLAY" \
        ${http_proxy:+http_proxy="$http_proxy"} runuser -u "$2" -- bash -euo pipefail -c "cd; $3"
}
as_root() { (inside "$1" root "$2"); }
as_user() { (inside "$1" student "$2"); }

wait_until() {
    for _ in {1..3600}; do
        "$@" &>/dev/null && return
        kill -0 "${started[-1]}"
        sleep 1
    done
    echo "Gave up waiting for: $*" >&2
    return 1
}

# Takes a root, a command that opens the window on a scenario, and the program. Runs the scenario, opens the manual, and quits.
use_window() {
    (inside "$1" student "$2") &
    started+=($!)
    wait_until xdotool search --onlyvisible --name ' Cloudloom$'
    local window
    window=$(xdotool search --onlyvisible --name ' Cloudloom$')
    xdotool windowfocus --sync "$window"
    wait_until has_run "$1" "$3"
    sleep 5
    import -window root "$1-window.png"
    xdotool key F1
    wait_until xdotool search --onlyvisible --name '^Cloudloom manual$'
    sleep 2
    import -window root "$1-manual.png"
    xdotool windowfocus --sync "$window" key ctrl+q
    wait "${started[-1]}"
    unset 'started[-1]'
}
# Run does nothing until the scenario has been read and checked.
has_run() {
    [[ $(as_user "$1" "$2 runs --json") == *'"finished"'* ]] || { xdotool key F5 sleep 3 && false; }
}

# Takes a release of Debian and a folder.
make_root() {
    debootstrap --variant=minbase "$1" "$2" ${CLOUDLOOM_MIRROR:+"$CLOUDLOOM_MIRROR"} >debootstrap.log
    cp /etc/hosts "$2/etc/"
    as_root "$2" 'useradd --create-home student'
}

# The display is outside the roots, so that its libraries cannot stand in for any that Cloudloom forgot to ask for.
Xvfb ${CLOUDLOOM_DISPLAY:+"$CLOUDLOOM_DISPLAY"} -displayfd 3 -screen 0 1366x768x24 3>display &>/dev/null &
started+=($!)
wait_until test -s display
DISPLAY=:$(<display)
export DISPLAY
