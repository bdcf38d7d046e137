# shellcheck shell=bash
# Finds or installs Playwright, Biome and a browser.

need_node_packages() {
  local dir=$ROOT/tests/browser
  # Written last, so an interrupted install and a changed lock file both install again.
  local stamp=$dir/node_modules/.installed-lock
  { have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; } ||
    die "the linters and browser tests need Node.js 20 or later, with npm"
  if ! cmp -s "$dir/package-lock.json" "$stamp"; then
    say "Installing Playwright, axe and Biome"
    # Node looks for packages beside the tests, so only the downloads stay in the cache.
    (cd "$dir" && npm ci --cache "$CACHE/npm" --prefer-offline --no-audit --no-fund >&2)
    cp "$dir/package-lock.json" "$stamp"
  fi
  prepend_path "$dir/node_modules/.bin"
}

# Sets CHROMIUM to the first of the given commands that starts.
find_chromium() {
  local name
  for name in "$@"; do
    if "$name" --version >/dev/null 2>&1; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

# Debian only: Ubuntu's package is a stub for a snap.
apt_install_chromium() {
  [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release || return 1
  say "Installing Chromium with apt"
  (
    export DEBIAN_FRONTEND=noninteractive
    # apt refuses to run until an interrupted install has been finished.
    dpkg --configure -a
    apt-get update -qq && apt-get install -qq --yes --no-install-recommends chromium
  ) >&2
}

need_browser() {
  need_node_packages
  if [ -n "${CHROMIUM:-}" ]; then
    find_chromium "$CHROMIUM" || die "CHROMIUM is set to '$CHROMIUM', which does not start"
    return
  fi
  if find_chromium chromium chromium-browser google-chrome; then return; fi
  if apt_install_chromium && find_chromium chromium; then return; fi

  export PLAYWRIGHT_BROWSERS_PATH=${PLAYWRIGHT_BROWSERS_PATH:-$CACHE/playwright}
  say "Making sure that Playwright's Chromium is in $PLAYWRIGHT_BROWSERS_PATH"
  playwright install --only-shell chromium >&2 ||
    die "could not download a browser. Install Chromium or Chrome, and set CHROMIUM to its path."
}
