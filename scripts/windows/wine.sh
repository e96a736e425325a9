# shellcheck shell=bash
# Tests the program for Windows under Wine. Source it after common.sh.

stop_wine() {
  wineserver --kill || true # it fails if none is running
  wineserver --wait
}

# start_wine [COMMAND]...: afresh. It keeps the size of the screen that the command gives it.
# Wine gets a Windows of its own for this checkout, and whatever runs in that ends with this script. It lies in the
# cache, since it has a link to /, which tools that search the checkout would follow.
start_wine() {
  WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/hexmoot-tools/wine-$(sha256sum <<<"${root:?}" | cut -c1-12)
  export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
  export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
  unset DISPLAY WAYLAND_DISPLAY
  mkdir -p "$WINEPREFIX"
  trap stop_wine EXIT
  stop_wine
  wineserver --persistent </dev/null >/dev/null 2>&1
  "$@" wineboot </dev/null >/dev/null 2>&1 || die "Wine did not start: try WINEPREFIX=$WINEPREFIX wineboot"
}

# unpack ZIP: as a player would, in a folder whose name no one code page can spell.
unpack() {
  local folder="$WINEPREFIX/drive_c/Мои 游戏"
  rm -rf "$folder"
  python3 -m zipfile --extract "$1" "$folder"
  WINDOWS_PROGRAM=$folder/$(basename "$1" .zip)/hexmoot.exe
  export WINDOWS_PROGRAM
}

# Linux's suites that start the program, with hexmoot.exe in its place.
drive_with_suites() {
  local list=$root/tests/windows/suites.txt except program suite status=0
  except=$(awk '$1 == "-" { printf "%s ", $2 }' "$list")
  while read -r program suite; do
    [ "$program" != window ] || start_wine xvfb-run --auto-servernum --server-args "-screen 0 1280x800x24"
    TEST_PROGRAM=$root/tests/windows/hexmoot TEST_EXCEPT=$except run_suite "$root/build" "$program" "$suite" </dev/null ||
      status=1
  done < <(grep '^[a-z]' "$list")
  return "$status"
}

# test_windows [--strict] [--quick]
test_windows() {
  local argument quick=false options=() zip status=0
  for argument in "$@"; do
    case $argument in
      --strict) options+=(--strict) ;;
      --quick) quick=true ;;
      *) die "--windows takes only --strict and --quick, and not '$argument'" ;;
    esac
  done
  $quick || options+=(--tests)
  need_packages wine wine64 xauth "${windows_packages[@]:?}"
  build "$root/build" hexmoot
  zip=$("$root/scripts/build-windows" "${options[@]}")
  start_wine
  unpack "$zip"
  if $quick; then
    python3 -B "$root/tests/windows/test_commands.py" Essentials
    return
  fi
  for argument in cli online window; do build "$root/build" "test_$argument"; done
  python3 -B -m unittest discover --start-directory "$root/tests/windows" || status=1
  ctest --test-dir "$root/build-windows" --parallel "${jobs:?}" --verbose --no-tests=error || status=1
  drive_with_suites || status=1
  return "$status"
}
