#!/bin/sh
# Add Spell Planner to this user's application menu, and have it open .spellplan and .ttyrec files.
#
#   install.sh [COMMAND...]   the default is the self-contained build that this came with,
#                             or else spell-planner on PATH, or else this checkout
#   install.sh --remove
#
# For all users, run it as root with XDG_DATA_HOME=/usr/local/share.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
above=$(dirname -- "$here")
data=${XDG_DATA_HOME:-$HOME/.local/share}
metadata=local.spell_planner.SpellPlanner.metainfo.xml

entry=$data/applications/spell-planner.desktop
file_type=$data/mime/packages/spell-planner.xml
drawing=$data/icons/hicolor/scalable/apps/spell-planner.svg
picture=$data/icons/hicolor/256x256/apps/spell-planner.png

refresh_caches() {
    if command -v update-mime-database >/dev/null && [ -d "$data/mime/packages" ]; then
        update-mime-database "$data/mime"
    fi
    if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
        update-desktop-database "$data/applications"
    fi
    touch -c "$data/icons/hicolor"
}

# A desktop entry escapes twice: once as a quoted argument, and once as a string.
quoted() {
    printf '"%s" ' "$(printf '%s' "$1" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')"
}

case ${1-} in
--remove)
    rm -f "$entry" "$file_type" "$drawing" "$picture" "$data/metainfo/$metadata"
    refresh_caches
    echo "Removed Spell Planner's menu entry and file type from $data."
    exit
    ;;
-*)
    echo "usage: install.sh [COMMAND...] | --remove" >&2
    exit 2
    ;;
'')
    if [ -x "$above/spell-planner" ]; then
        set -- "$above/spell-planner"
    elif command -v spell-planner >/dev/null || [ ! -f "$above/run.py" ]; then
        set -- spell-planner
    else
        set -- python3 "$above/run.py"
    fi
    ;;
esac

# The menu has another PATH and another working directory, so it needs the whole path.
if ! program=$(command -v -- "$1") || [ ! -x "$program" ]; then
    echo "install.sh: there is no program $1." >&2
    exit 1
fi
case $program in /*) ;; *) program=$PWD/$program ;; esac
shift
command_line=$(for word in "$program" "$@"; do quoted "$word"; done)

icons=$here
[ -f "$icons/icon.svg" ] || icons=$above/../resources
install -D -m 644 "$icons/icon.svg" "$drawing"
install -D -m 644 "$icons/icon.png" "$picture"
install -D -m 644 "$here/spell-planner.mime.xml" "$file_type"
install -D -m 644 "$here/$metadata" "$data/metainfo/$metadata"
mkdir -p "$data/applications"
{
    grep -v '^Exec=' "$here/spell-planner.desktop"
    printf 'Exec=%s%%f\n' "$command_line"
} >"$entry"
refresh_caches
echo "Added Spell Planner's menu entry and file type to $data."
