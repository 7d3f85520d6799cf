# shellcheck shell=bash disable=SC2154
# Bare Debian roots, kept in $work. $bare is the one in use.

as_root=()
((EUID == 0)) || as_root=(sudo)

# in_root COMMAND...: runs in $bare, in namespaces of its own, so no mount or process outlives it.
in_root() {
    # shellcheck disable=SC2016
    "${as_root[@]}" unshare --mount --pid --fork --kill-child sh -c \
        'mount --bind "$0" "$0" && mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$bare" \
        env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive NODE_EXTRA_CA_CERTS=/etc/trusted.crt "$@"
}

as_player() {
    in_root setpriv --reuid player --regid player --init-groups env -C /home/player HOME=/home/player "DISPLAY=$DISPLAY" \
        SEEDSTAKES_DESCRIBE=/tmp/shown "$@"
}

# make_root 12|13: makes $bare a minimal Debian of that release, with one ordinary user. It finds and trusts the hosts
# that the system around it does.
make_root() {
    local suites=([12]=bookworm [13]=trixie) base=$work/base-$1
    [[ -e $base/etc/debian_version && ! -d $base/debootstrap ]] ||
        "${as_root[@]}" debootstrap --variant=minbase "${suites[$1]}" "$base" >/dev/null
    "${as_root[@]}" rm -rf --one-file-system "$bare"
    "${as_root[@]}" cp -a "$base" "$bare"
    "${as_root[@]}" cp -L /etc/hosts /etc/resolv.conf "$bare/etc/"
    "${as_root[@]}" cp -L /etc/ssl/certs/ca-certificates.crt "$bare/etc/trusted.crt"
    in_root useradd --create-home player
    in_root apt-get update -qq
}

apt_install() {
    in_root apt-get install -y -qq --no-install-recommends "$@" >/dev/null 2>"$work/apt.log" || fail "$(<"$work/apt.log")"
}
