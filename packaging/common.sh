# shellcheck shell=bash
# What the scripts here share. They also run in macOS's Bash 3.2 and in Git Bash on Windows.

set -euo pipefail
umask 022
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
version=$(cargo pkgid hotseat | sed 's/.*[#@]//')
system=$(rustc --print host-tuple)
release=hotseat-$version-$system
# shellcheck disable=SC2034 # The scripts use these.
case $system in
    *-windows-*) exe=hotseat.exe archive=$release.zip ;;
    *) exe=hotseat archive=$release.tar.gz ;;
esac

mkdir -p "${CARGO_TARGET_DIR:=$root/target}"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
export CARGO_TARGET_DIR

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Picks the format from the file's name. Windows's own tar knows zip, and Git's does not.
archiver() {
    case $system in
        *-windows-*) "$SYSTEMROOT/System32/tar.exe" -a "$@" ;;
        *-apple-*) COPYFILE_DISABLE=1 tar -z "$@" ;;
        *) tar -z --owner=0 --group=0 "$@" ;;
    esac
}

deb_file() {
    echo "hotseat_${version/-/\~}_$(dpkg --print-architecture).deb"
}
