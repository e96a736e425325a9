# shellcheck shell=bash
# What the scripts share: installing missing packages, and building. Source it; it sets `root`.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

windowless_packages=(gcc libc6-dev cmake ninja-build pkg-config liblua5.4-dev libjansson-dev libxxhash-dev
  libexpat1-dev zlib1g-dev libzstd-dev libzip-dev libpng-dev
  libevent-dev libssl-dev libhttp-parser-dev libwslay-dev)

# shellcheck disable=SC2034 # the scripts that source this use it
build_packages=("${windowless_packages[@]}"
  libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libsdl2-mixer-dev libfontconfig-dev libfribidi-dev
  libharfbuzz-dev libcairo2-dev libqrcodegen-dev
  fonts-inter fonts-dejavu-core)

# shellcheck disable=SC2034
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build make perl pkg-config dpkg-dev
  icoutils librsvg2-bin fonts-inter fonts-dejavu-core)

# Packages that were asked for on a system where they can be neither checked nor installed.
unchecked_packages=()

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# in_turn PATH COMMAND...: waits until no other script is running a command under that file or folder's lock.
in_turn() {
  {
    ! command -v flock >/dev/null || flock 8
    "${@:2}" 8<&-
  } 8<"$1"
}

install_packages() {
  as_root apt-get update -qq >&2 || echo "The package lists could not be updated; trying the old ones." >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=120 "$@" </dev/null >&2
}

# need_packages NAME...: installs those of the Debian packages that are missing.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    unchecked_packages+=("$@")
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  local by_hand="As root, run: apt-get update && apt-get install ${missing[*]}"
  [ "$(id -u)" = 0 ] || command -v sudo >/dev/null || die "packages are missing, and there is no sudo. $by_hand"
  echo "Installing ${missing[*]}" >&2
  in_turn "${BASH_SOURCE[0]}" install_packages "${missing[@]}" || die "packages could not be installed. $by_hand"
}

build_failed() {
  [ ${#unchecked_packages[@]} -gt 0 ] || die "the build failed"
  die "the build failed. Packages are installed automatically only on Debian and its relatives." \
    "Install this system's equivalents of: ${unchecked_packages[*]}"
}

# configure FOLDER [CMAKE OPTION]...: silent unless it fails.
configure() {
  local folder=$1 output generator=()
  shift
  [ -f "$folder/CMakeCache.txt" ] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  mkdir -p "$folder"
  output=$(in_turn "$folder" cmake -S "$root" -B "$folder" "${generator[@]}" "$@" 2>&1) || {
    echo "$output" >&2
    build_failed
  }
}

# build FOLDER [TARGET]: says nothing on standard output, which belongs to the program.
build() {
  in_turn "$1" cmake --build "$1" --parallel "$jobs" ${2:+--target "$2"} >&2 || build_failed
}

# released_program: prints the path of release 0.1.0's program, which plays that release's own rulesets. The first call
# builds it from this repository's history, in the user's cache. HEXMOOT_RELEASED names one that is built already.
released_program() {
  local commit=e387802a7af315824e96c9532298c4be40a57283
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/hexmoot-tools/release-0.1.0
  if [ -n "${HEXMOOT_RELEASED:-}" ]; then
    [[ $("$HEXMOOT_RELEASED" --version) == *" 0.1.0"* ]] || die "HEXMOOT_RELEASED has to name the program of 0.1.0"
    readlink -f "$(command -v "$HEXMOOT_RELEASED")"
    return
  fi
  mkdir -p "$folder"
  (
    flock 9
    [ ! -f "$folder/built" ] || exit 0
    need_packages git "${build_packages[@]}"
    git -C "$root" cat-file -e "$commit" 2>/dev/null ||
      die "release 0.1.0 is not in this copy's history: run 'git fetch --unshallow', or set HEXMOOT_RELEASED"
    echo "Building release 0.1.0 in $folder" >&2
    git -C "$root" archive "$commit" | tar -x -C "$folder" || die "release 0.1.0 could not be unpacked in $folder"
    root=$folder configure "$folder/build" -DHEXMOOT_TESTS=OFF
    build "$folder/build" hexmoot
    touch "$folder/built"
  ) 9>"$folder/lock" || exit
  echo "$folder/build/hexmoot"
}
