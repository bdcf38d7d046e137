# shellcheck shell=bash
# The tool cache, and helpers that the installers share.

# Paths must outlive a change of directory.
absolute() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
  esac
}

CACHE=$(absolute "${KEYTRACE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/keytrace}")

# On stderr, so that the output of `./dev run` can be piped.
say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

step() {
  say "$*"
  "$@"
}

have() { command -v "$1" >/dev/null 2>&1; }

prepend_path() { export PATH="$1:$PATH"; }

# within SECONDS CMD...: fails if CMD takes longer. macOS has Perl but no `timeout`.
within() {
  if have timeout; then
    timeout --foreground "$@"
  else
    perl -e 'alarm shift; exec @ARGV or exit 127' "$@"
  fi
}

installed() { [ -d "$1" ] && [ ! -e "$1.partial" ]; }

# install_into DIR WHAT CMD...: runs CMD to fill DIR, unless that has been done. A marker stays
# beside DIR until CMD succeeds, so an interrupted install is started again and never used.
install_into() {
  local dir=$1 what=$2
  shift 2
  if installed "$dir"; then return; fi
  say "Installing $what into $dir"
  mkdir -p "$CACHE" && touch "$dir.partial" && rm -rf "$dir" && "$@" >&2 && rm "$dir.partial"
}
