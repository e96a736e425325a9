#!/usr/bin/env bash
# Fails if calls go in a circle between the files of a folder, or between it and the folders in it.
# usage: check_calls.sh FOLDER OBJECT...    (objects that are not from FOLDER are ignored)
set -euo pipefail
export LC_ALL=C

folder=$1
shift
mapfile -t objects < <(printf '%s\n' "$@" | grep -F "/$folder/")
[ ${#objects[@]} -gt 0 ] || { echo "no object is from $folder" >&2 && exit 1; }

# symbols OPTION...: a line "symbol file" for each that nm lists, with the file's path from FOLDER on.
symbols() {
  nm -A -P "$@" "${objects[@]}" | sed -E "s|^.*/($folder/.*)\.o: ([^ ]+) .*|\2 \1|" | sort
}

calls=$(join -o 1.2,2.2 <(symbols --undefined-only) <(symbols --extern-only --defined-only) | sort -u)
[ -n "$calls" ] || { echo "nm shows no call between the files of $folder" >&2 && exit 1; }

# tsort names the members of each circle.
tsort <<<"$calls" >/dev/null
sed -E 's|/[^/ ]+\.c||g' <<<"$calls" | tsort >/dev/null
