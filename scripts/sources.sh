# shellcheck shell=bash
# Unpacks Debian's source packages, for builds that cannot use the system's libraries. Source it after common.sh.

# The machine's own sources of packages, as deb-src lines. Nothing in /etc/apt is changed.
list_sources() {
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep ' main$' | sort -u
}

# fetch_source NAME FOLDER APT_OPTION...: the newest version that the mirror has.
fetch_source() {
  local name=$1 work=$2 version
  shift 2
  for version in $(apt-cache "$@" showsrc --only-source "$name" | sed -n 's/^Version: //p' | sort -ruV); do
    rm -rf "$work" && mkdir "$work"
    (cd "$work" && apt-get "$@" source --only-source "$name=$version" >/dev/null) && return
  done
  return 1
}

# need_sources FOLDER NAME...: leaves each in FOLDER/NAME, with Debian's patches applied.
need_sources() {
  local folder=$1 name missing=()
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
    fetch_source "$name" "$apt/work" "${options[@]}" ||
      die "the source package $name could not be fetched. Unpack its sources in $folder/$name."
    mv "$apt"/work/*/ "$folder/$name"
  done
  rm -rf "$apt"
}
