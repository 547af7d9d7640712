#!/bin/sh
# Checks the Debian package as a stranger meets it: lintian, the desktop's validators, the manuals,
# the example in docs/c-library.md, and the program itself with no sources and no home.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
package=$("$root/scripts/package")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
dpkg-deb --extract "$package" .
share=$work/usr/share
libraries=$(echo "$work"/usr/lib/*-linux-*)

passed=0
expect() {
    if [ "$2" != "$3" ]; then
        printf '%s: got "%s", not "%s"\n' "$1" "$2" "$3"
        exit 1
    fi
    passed=$((passed + 1))
}

lintian --allow-root --fail-on error "$package"
expect "The desktop entry" "$(desktop-file-validate "$share"/applications/*.desktop)" ""
appstreamcli validate --no-net "$share"/metainfo/*.xml
xmllint --noout "$share/xscreensaver/config/biota.xml" "$share"/icons/hicolor/scalable/apps/*.svg
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
expect "The MIME types" "$(grep -c 'text/x-life-rle:\*.rle' "$share/mime/globs")" 1

expect "The man page" "$(man --warnings -l "$share/man/man6/biota.6.gz" 2>&1 >page)" ""
for command in "" term run identify census render list; do
    for flag in $(usr/bin/biota $command --help | sed -n 's/^ *\(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'); do
        for manual in page "$share/bash-completion/completions/biota" "$share"/zsh/*/_biota; do
            grep -q -e "$flag" "$manual" || expect "$manual" "no such flag" "$flag"
        done
    done
done
zsh -n "$share"/zsh/*/_biota
complete_in_bash() {
    bash -c '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _biota; echo "${COMPREPLY[*]}"' \
        "$share/bash-completion/completions/biota" biota "$@"
}
expect "Completing a flag" "$(complete_in_bash run --gen)" "--generations"
expect "Completing a value" "$(complete_in_bash --theme em)" "ember"
expect "Completing a name" "$(complete_in_bash identify acor)" "acorn"

expect "The library's exports" \
    "$(nm -D --defined-only "$libraries/libbiota.so" | cut -d' ' -f3 | sort | xargs)" \
    "$(grep -o 'biota_[a-z_]*(' usr/include/biota/biota.h | tr -d '(' | sort | xargs)"
# shellcheck disable=SC2016
sed -n '/^```c$/,/^```$/p' "$root/docs/c-library.md" | grep -v '^```' >example.c
flags=$(PKG_CONFIG_SYSROOT_DIR=$work PKG_CONFIG_PATH=$libraries/pkgconfig \
    PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 pkg-config --cflags --libs biota)
# shellcheck disable=SC2086
cc -std=c99 -Wall -Wextra -pedantic -Werror example.c $flags -o example
expect "The example" "$(LD_LIBRARY_PATH=$libraries ./example)" "116 cells at generation 1103"

expect "A built-in pattern" \
    "$(cd / && env -i HOME=/nonexistent "$work/usr/bin/biota" run acorn -g 5206 | grep population)" \
    "population  633"
echo "$passed passed, 0 failed"
