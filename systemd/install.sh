#!/bin/bash
# Takes Raspberry Pi OS Lite to a Tableside kiosk. Run it again to upgrade: it changes only what differs.
set -euo pipefail
umask 022

usage() {
    cat <<'END'
Usage: sudo systemd/install.sh [OPTION...]

  --no-piper               leave the natural voice out, and speak with espeak-ng
  --piper                  put it back, and stop if it cannot be fetched
  --piper-voice NAME       another of Piper's voices than en_US-ljspeech-medium, or a voice's .onnx file
  --hotspot NAME           from the next boot, offer a Wi-Fi network of this name; needs --country
  --country CODE           where the Pi is, as two letters, such as GB
  --no-hotspot             remove the hotspot
  --join URL [--table N]   be a table of the kiosk at URL, or with no table a second wall
  --standalone             stop joining another kiosk
  --force-hdmi             send 1080p even when the TV is off at boot
  --image                  for an SD image: each card's first boot walks its host through set-up
  --uninstall              remove the kiosk, and keep its data
  --dry-run                say what would be done, and change nothing
  --root DIR               put the files under DIR, and only list the system commands
  --with-venv              with --root, build the Python environment there too

Choices are kept from one run to the next. The data in /var/lib/tableside is never touched.
END
}

HERE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SOURCE=$(dirname "$HERE")
OPT=/opt/tableside
DATA=/var/lib/tableside
DEFAULTS=/etc/default/tableside
CMDLINE=/boot/firmware/cmdline.txt
ENABLED=/etc/systemd/system/multi-user.target.wants/tableside.service
PACKAGES=(python3-venv python3-lgpio espeak-ng alsa-utils avahi-daemon polkitd fontconfig fonts-noto-core
    fonts-noto-cjk fonts-noto-color-emoji libdrm2 libgbm1 libegl1 libgles2 libgl1-mesa-dri)
DEVICE_GROUPS=(video render input audio dialout gpio)
# Where each file of this folder goes, and its mode.
FILES=(
    "tableside.service /etc/systemd/system/tableside.service 644"
    "70-tableside.rules /etc/udev/rules.d/70-tableside.rules 644"
    "50-tableside.polkit /etc/polkit-1/rules.d/50-tableside.rules 644"
    "tableside.avahi /etc/avahi/services/tableside.service 644"
    "60-tableside.sysctl /etc/sysctl.d/60-tableside.conf 644"
    "console.py /opt/tableside/console.py 644"
    "tableside.sh /usr/local/bin/tableside 755"
)

root='' dry='' with_venv='' uninstall='' voice='' no_piper='' ssid='' country='' no_hotspot='' join='' table=''
standalone='' image='' chroot='' changed='' boot_words=(consoleblank=0 vt.global_cursor_default=0)

refuse() {
    echo "$*" >&2
    exit 2
}

# Changes files, under the root.
change() {
    changed=yes
    if [[ $dry ]]; then echo "would run: $*"; else "$@"; fi
}

# Changes the running system, which a staging root is not.
system() {
    if [[ $dry || $root ]]; then echo "would run: $*"; else "$@"; fi
}

# Talks to a running service, which a chroot has none of: its first boot starts everything.
running() {
    [[ $chroot ]] || system "$@"
}

# put PATH MODE TEXT: whole or not at all, and only if it differs.
put() {
    local path=$root$1
    [[ -r $path && $(<"$path") == "$3" ]] && return
    changed=yes
    if [[ $dry ]]; then
        echo "would write $1"
        return
    fi
    mkdir -p "$(dirname "$path")"
    (umask 077 && printf '%s\n' "$3" >"$path.new")
    chmod "$2" "$path.new" 2>/dev/null || [[ $1 == /boot/* ]] # FAT has no modes
    sync "$path.new"
    mv "$path.new" "$path"
    echo "wrote $1"
}

link() {
    [[ $(readlink "$root$1" || true) == "$2" ]] && return
    change mkdir -p "$(dirname "$root$1")"
    change ln -sfn "$2" "$root$1"
}

remove() {
    if [[ -e $root$1 || -L $root$1 ]]; then change rm -rf -- "${root}${1:?}"; fi
}

read_options() {
    while (($#)); do
        case $1 in
        --root | --piper-voice | --hotspot | --country | --join | --table)
            [[ ${2-} && $2 != --* ]] || refuse "$1 needs a value. See --help."
            ;;&
        --root) root=$(realpath -m -- "$2") && shift ;;
        --piper-voice) voice=$2 && shift ;;
        --hotspot) ssid=$2 && shift ;;
        --country) country=${2^^} && shift ;;
        --join) join=$2 && shift ;;
        --table) table=$2 && shift ;;
        --piper) voice=${voice:-$STANDARD_VOICE} ;;
        --no-piper) no_piper=yes ;;
        --no-hotspot) no_hotspot=yes ;;
        --standalone) standalone=yes ;;
        --force-hdmi) boot_words+=(video=HDMI-A-1:1920x1080@60D) ;;
        --image) image=yes ;;
        --uninstall) uninstall=yes ;;
        --dry-run) dry=yes ;;
        --with-venv) with_venv=yes ;;
        -h | --help) usage && exit ;;
        *) refuse "There is no option $1. See --help." ;;
        esac
        shift
    done
}

check_options() {
    local LC_ALL=C
    [[ $root != / ]] || refuse "--root is for a staging folder. Leave it out to install on this machine."
    check_voice_options
    check_wifi_options
    [[ ! $join || $join =~ ^(http://)?[A-Za-z0-9._-]+(:[0-9]+)?/?$ ]] ||
        refuse "--join takes the main kiosk's address, such as http://tableside.local:8080."
    [[ ! $table || $join ]] || refuse "--table goes with --join."
    [[ ! $table || $table =~ ^[1-9][0-9]{0,2}$ ]] || refuse "A table is a number, from 1."
    [[ ! $join || ! $standalone ]] || refuse "Choose --join or --standalone, not both."
}

# Raspberry Pi OS has been made for PCs too, and says what it is in rpi-issue.
is_raspberry_pi_os() {
    case $(dpkg --print-architecture) in
    arm64) ;;
    amd64) [[ -e /etc/rpi-issue ]] ;;
    *) return 1 ;;
    esac
}

check_machine() {
    # In a chroot, systemctl answers yes to every question.
    if [[ ! $root ]] && systemd-detect-virt --quiet --chroot 2>/dev/null; then chroot=yes; fi
    [[ $dry || $root ]] && return
    ((EUID == 0)) || refuse "This needs root. Run: sudo $0"
    [[ $uninstall ]] && return
    if ! is_raspberry_pi_os || ! grep -qE '^VERSION_CODENAME=(bookworm|trixie)$' /etc/os-release; then
        refuse "This is for 64-bit Raspberry Pi OS Lite, bookworm or trixie. Elsewhere, see README.md."
    fi
    if [[ ! $chroot ]] && systemctl --quiet is-active display-manager; then
        refuse "A desktop holds the screen. Run: sudo systemctl set-default multi-user.target, reboot, and try again."
    fi
}

install_packages() {
    local package missing=()
    for package in "${PACKAGES[@]}" $(wifi_packages); do
        if [[ $root || $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    # After an install that was cut off, apt does nothing until this has been run.
    if [[ ! $root ]] && compgen -G '/var/lib/dpkg/updates/*' >/dev/null; then
        system env DEBIAN_FRONTEND=noninteractive dpkg --configure -a || true
    fi
    system apt-get update
    system env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y --fix-broken --no-install-recommends "${missing[@]}"
}

add_user() {
    local group
    if [[ $root ]] || ! id tableside &>/dev/null; then
        system useradd --system --user-group --home-dir "$DATA" --no-create-home --shell /usr/sbin/nologin tableside
    fi
    for group in "${DEVICE_GROUPS[@]}"; do system groupadd --system --force "$group"; done
    system usermod --append --groups "$(IFS=, && echo "${DEVICE_GROUPS[*]}")" tableside
}

# Builds, which a staging root does only when asked to.
build() {
    if [[ $root && ! $with_venv ]]; then system "$@"; else change "$@"; fi
}

# Each release is built beside the last and then linked in, so an upgrade that is cut off leaves a kiosk that works.
install_release() {
    if ! wants_piper; then
        build_release ''
    elif needs_piper; then
        build_release '[piper]'
    elif ! build_release '[piper]'; then
        echo "Trying again without Piper, which a 32-bit system cannot have."
        build_release ''
    fi
    install_voice "$root$OPT/$release"
    link "$OPT/venv" "$release"
}

# build_release EXTRA
build_release() {
    local extra=$1
    release=releases/$(cd "$SOURCE" && {
        find pyproject.toml drivers engine kiosk -type f -not -name '*.pyc' -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
        echo "$extra $(readlink -f /usr/bin/python3)"
    } | sha256sum | cut -c1-12)
    local venv=$root$OPT/$release
    [[ -e $venv/.complete ]] && return
    # lgpio has no wheel for Python 3.13, so the system's package must be in sight.
    build /usr/bin/python3 -m venv --clear --system-site-packages "$venv" &&
        build "$venv/bin/python" -m pip install --quiet --no-cache-dir --prefer-binary "$SOURCE$extra" &&
        build "$venv/bin/python" -I -c 'import kiosk.app.cli.main, av, fastapi, gpiozero, numpy, pi_heif, PIL.Image, pygame, serial' &&
        build sync --file-system "$venv" &&
        build touch "$venv/.complete"
}

install_files() {
    local file name path mode
    for file in "${FILES[@]}"; do
        read -r name path mode <<<"$file"
        put "$path" "$mode" "$(<"$HERE/$name")"
    done
    link "$ENABLED" /etc/systemd/system/tableside.service
    if [[ $join || $standalone || ! -e $root$DEFAULTS ]]; then
        put "$DEFAULTS" 644 "$(
            grep -v '^TABLESIDE_OPTIONS=' "$root$DEFAULTS" 2>/dev/null || echo "# More options for: tableside run"
            echo "TABLESIDE_OPTIONS=\"${join:+--join $join}${table:+ --table $table}\""
        )"
    fi
}

# The words that we add are listed, so that uninstalling takes out no others.
add_boot_words() {
    local line word added
    if [[ ! -f $root$CMDLINE ]]; then
        echo "There is no $CMDLINE. Add to the kernel's command line: ${boot_words[*]}"
        return
    fi
    line=$(head -n 1 "$root$CMDLINE" | tr -d '\r')
    added=$(cat "$root$OPT/boot-words" 2>/dev/null || true)
    for word in "${boot_words[@]}"; do
        if [[ " $line " != *" $word "* ]]; then line+=" $word" added+=" $word"; fi
    done
    put "$OPT/boot-words" 644 "$added"
    put "$CMDLINE" 755 "$line"
}

remove_boot_words() {
    local line word words
    [[ -f $root$CMDLINE && -f $root$OPT/boot-words ]] || return 0
    line="$(head -n 1 "$root$CMDLINE") "
    read -ra words <"$root$OPT/boot-words"
    for word in "${words[@]}"; do line=${line/" $word "/ }; done
    put "$CMDLINE" 755 "${line% }"
}

# sudo gives its command a terminal of its own, so the login's is looked for among our ancestors.
typed_at_the_screen() {
    local process=$$ terminal
    while ((process > 1)) && read -r process terminal < <(ps -o ppid=,tty= -p "$process"); do
        [[ $terminal == tty1 ]] && return
    done
    return 1
}

start_kiosk() {
    local old path
    system systemctl enable avahi-daemon
    [[ $chroot ]] && return
    system sync
    system systemctl daemon-reload
    system udevadm control --reload
    system udevadm trigger --subsystem-match=tty --subsystem-match=gpio
    system systemctl start avahi-daemon
    if typed_at_the_screen; then
        echo "The kiosk needs this screen, so it starts at the next boot. Run: sudo reboot"
        echo "Then pair a phone from its menu (hold Space), or over SSH with: sudo tableside pair"
        return
    fi
    # Where a run was cut off just here, nothing has changed since, but the old release still runs.
    mapfile -t old < <(find "$root$OPT/releases" -mindepth 1 -maxdepth 1 -not -name "${release#*/}" 2>/dev/null || true)
    if [[ $changed || ${old[*]} ]]; then system systemctl restart tableside; else system systemctl start tableside; fi
    for path in "${old[@]}"; do remove "${path#"$root"}"; done
    grep -qs '^TABLESIDE_OPTIONS=.*--join' "$root$DEFAULTS" && return
    echo "To pair the first phone, open this link on it. For another, run: sudo tableside pair"
    system /usr/local/bin/tableside pair || true
}

uninstall_kiosk() {
    local file path
    if [[ -e $root/etc/systemd/system/tableside.service ]]; then running systemctl stop tableside; fi
    for file in "${FILES[@]}"; do
        read -r _ path _ <<<"$file"
        remove "$path"
    done
    remove_boot_words
    uninstall_wifi
    for path in "$ENABLED" "$DEFAULTS" "$OPT"; do remove "$path"; done
    running systemctl daemon-reload
    running systemctl start getty@tty1
    [[ $dry ]] || echo "Tableside is removed. Its data stays in $DATA, with the user that owns it."
}

# shellcheck source=SCRIPTDIR/wifi.sh
source "$HERE/wifi.sh"
# shellcheck source=SCRIPTDIR/voice.sh
source "$HERE/voice.sh"

read_options "$@"
check_options
check_machine
if [[ $uninstall ]]; then
    uninstall_kiosk
    exit
fi
trap 'echo "The installer stopped at the error above. Put that right and run it again; no data was touched." >&2' ERR
set -E
install_packages
add_user
install_release
install_files
add_boot_words
install_wifi
start_kiosk
if [[ $dry ]]; then
    echo "That was a dry run: nothing has changed."
elif [[ $changed ]]; then
    echo "Tableside is installed."
    [[ $chroot ]] || echo "Its settings for the screen, the keyboard and the Wi-Fi take effect at the next boot: sudo reboot"
else
    echo "Tableside is up to date."
fi
