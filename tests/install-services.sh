#!/bin/sh
# Installs the Debian or Ubuntu packages named as arguments, for `make services`.
# Root installs them on the system. Anyone else gets them unpacked in .services/, which needs no rights.
set -eu
[ $# -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "The tests need: $*. Install them with this system's package manager, and put their programs on PATH." >&2
    exit 1
fi

if [ "$(id -u)" = 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
    exit 0
fi

home=$(pwd)/.services
root=$home/root
mkdir -p "$home/apt/lists/partial" "$home/apt/archives/partial" "$home/bin" "$root"

own_apt() {
    apt-get -qq -o Dir::State::Lists="$home/apt/lists" -o Dir::Cache="$home/apt" -o Debug::NoLocking=true "$@"
}

echo "Unpacking $* in .services/"
own_apt update
own_apt install -y --download-only --no-install-recommends "$@"
for package in "$home"/apt/archives/*.deb; do
    dpkg --extract "$package" "$root"
done
rm -r "$home/apt"

# wrap PROGRAM [LAST ARGUMENT]: a command in .services/bin that runs it with the unpacked libraries.
wrap() {
    [ -x "$1" ] || return 0
    libraries=$(printf '%s:' "$root"/usr/lib/*-linux-gnu* "$root"/usr/lib/*-linux-gnu*/pulseaudio "$root"/lib/*-linux-gnu*)
    wrapper=$home/bin/$(basename "$1")
    printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@" %s\n' "${libraries%:}" "$1" "${2:+\"$2\"}" >"$wrapper"
    chmod +x "$wrapper"
}

for program in "$root"/usr/lib/postgresql/*/bin/postgres "$root"/usr/lib/postgresql/*/bin/initdb; do
    wrap "$program"
done
wrap "$root/usr/bin/redis-server"
wrap "$root/usr/sbin/mariadbd" "--basedir=$root/usr"
wrap "$root/usr/bin/mariadb-install-db" "--basedir=$root/usr"
wrap "$root/usr/lib/chromium/chromium"
wrap "$root/usr/bin/espeak-ng" "--path=$(dirname "$root"/usr/lib/*/espeak-ng-data)"
