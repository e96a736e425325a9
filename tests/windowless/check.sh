#!/usr/bin/env bash
# A build with HEXMOOT_WINDOW off: it needs nothing that draws, does all else, and says why it cannot do the rest.
# usage: check.sh BUILD
set -euo pipefail
program=$1/hexmoot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work

fail() {
  echo "$*" >&2
  exit 1
}

# expect STATUS TEXT WORD...: the program exits with that status, having said that text.
expect() {
  local wanted=$1 text=$2 status=0 output
  shift 2
  output=$("$program" "$@" </dev/null 2>&1) || status=$?
  [[ $status = "$wanted" && $output = *"$text"* ]] || fail "hexmoot $*: expected $wanted and '$text', got $status: $output"
}

drawing='SDL|cairo|freetype|harfbuzz|fribidi|fontconfig'
ldd "$program" >libraries
if grep -iE "$drawing" libraries; then fail "the program links those"; fi
if grep -iE "INTERNAL=.*($drawing)" "$1/CMakeCache.txt"; then fail "configuring looked for those"; fi

how=-DHEXMOOT_WINDOW=ON
expect 0 "$how"
expect 0 "To go on: hexmoot play" play surge
expect 0 signature sim surge --games 2 --json
expect 0 "" new surge game.hexmoot --players 2
expect 0 "" advance game.hexmoot --force
expect 0 "" advance game.hexmoot --force
expect 1 "$how" play game.hexmoot --player 1
expect 0 Verified replay game.hexmoot --verify
expect 0 "$how" map export surge -o isle.tmx
expect 0 cells map info isle.tmx --json
expect 0 "$how" post game.hexmoot -o post
expect 1 "$how" render game.hexmoot -o game.png
[[ ! -e game.png && ! -e isle-tiles.png ]] || fail "an empty picture was written"
