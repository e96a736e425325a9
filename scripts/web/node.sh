# shellcheck shell=bash
# Node.js, and the npm packages that check and test the page. Source it after common.sh.

need_node_packages() {
  command -v node >/dev/null || need_packages nodejs
  command -v npm >/dev/null || need_packages npm
  in_turn "${root:?}/package-lock.json" install_node_packages
}

# Installs them again whenever package-lock.json has changed.
install_node_packages() {
  local project=${root:?}
  local installed=$project/node_modules/.installed-lock.json
  cmp -s "$project/package-lock.json" "$installed" && return
  (cd "$project" && npm ci --ignore-scripts --prefer-offline --no-audit --no-fund >&2) ||
    die "the npm packages could not be installed"
  cp "$project/package-lock.json" "$installed"
}
