# shellcheck shell=bash
# Finds or installs ShellCheck.

SHELLCHECK_VERSION=v0.11.0

download_shellcheck() {
  local system cpu releases=https://github.com/koalaman/shellcheck/releases/download
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  cpu=$(uname -m | sed s/arm64/aarch64/)
  mkdir -p "$1" &&
    curl --fail --silent --show-error --location --max-time 180 \
      "$releases/$SHELLCHECK_VERSION/shellcheck-$SHELLCHECK_VERSION.$system.$cpu.tar.xz" |
    tar -xJf - -C "$1" --strip-components 1
}

need_shellcheck() {
  if have shellcheck; then return; fi
  local dir=$CACHE/shellcheck-$SHELLCHECK_VERSION
  install_into "$dir" ShellCheck download_shellcheck "$dir" ||
    die "could not download ShellCheck. Install it with your package manager, then try again."
  prepend_path "$dir"
}
