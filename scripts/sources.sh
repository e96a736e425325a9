# shellcheck shell=bash
# Unpacks Debian's source packages, for builds that cannot use the system's libraries. Source it after common.sh.

# The machine's own sources of packages, as deb-src lines. Nothing in /etc/apt is changed.
list_sources() {
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep ' main$' | sort -u
}

# These are built as their authors released them, from the archive that is part of the source package.
unpatched_sources=(pixman qr-code-generator wslay)

# unpack_source NAME VERSION APT_OPTION...: leaves one folder in the current one.
unpack_source() {
  local name=$1 version=$2
  shift 2
  if [[ " ${unpatched_sources[*]} " != *" $name "* ]]; then
    apt-get "$@" source --only-source "$name=$version" >/dev/null
    return
  fi
  apt-get "$@" source --only-source --tar-only "$name=$version" >/dev/null && tar -xf ./*.orig.tar.* &&
    mkdir -p "$(echo ./*/)debian" && echo "$name ($version)" >"$(echo ./*/)debian/changelog"
}

# fetch_source NAME FOLDER APT_OPTION...: the newest version that the mirror has.
fetch_source() {
  local name=$1 folder=$2 work=$2/apt/work-$1 version
  shift 2
  for version in $(apt-cache "$@" showsrc --only-source "$name" | sed -n 's/^Version: //p' | sort -ruV); do
    rm -rf "$work" && mkdir "$work"
    (cd "$work" && unpack_source "$name" "$version" "$@") && mv "$work"/*/ "$folder/$name" && return
  done
}

# need_sources FOLDER NAME...: leaves each in FOLDER/NAME, with Debian's patches applied.
need_sources() {
  mkdir -p "$1"
  {
    flock 8
    fetch_missing_sources "$@"
  } 8>"$1/lock"
}

fetch_missing_sources() {
  local folder=$1 name missing=() fetchers=()
  shift
  for name in "$@"; do [ -d "$folder/$name" ] || missing+=("$name"); done
  [ ${#missing[@]} -gt 0 ] || return 0
  need_packages dpkg-dev
  echo "Fetching the sources of ${missing[*]}" >&2
  local apt=$folder/apt
  mkdir -p "$apt"/{lists/partial,cache,parts}
  list_sources >"$apt/sources.list"
  local options=(-q -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" -q update >&2 || echo "Some lists of source packages could not be fetched." >&2
  for name in "${missing[@]}"; do
    fetch_source "$name" "$folder" "${options[@]}" &
    fetchers+=($!)
  done
  wait "${fetchers[@]}" || true
  rm -rf "$apt"
  for name in "${missing[@]}"; do
    [ -d "$folder/$name" ] || die "the source package $name could not be fetched. Unpack its sources in $folder/$name."
  done
}
