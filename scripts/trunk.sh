# shellcheck shell=bash
# Finds or installs Trunk and the tools that it calls.

TRUNK_VERSION=0.21.14

# cargo_tool NAME VERSION ARGS...: builds a tool into the cache and puts it on PATH.
# Unoptimised, because that builds in a third of the time and the tools run for seconds.
cargo_tool() {
  local name=$1 version=$2 dir=$CACHE/$1-$2
  shift 2
  # The build folder outlives an interruption, so the next try carries on from there.
  install_into "$dir" "$name $version (a few minutes, once)" \
    cargo install --debug --config profile.dev.debug=false --root "$dir" \
    --target-dir "$dir.build" --version "$version" --bin "$name" "$@" ||
    die "could not build $name $version"
  rm -rf "$dir.build"
  prepend_path "$dir/bin"
}

# The command must be the very version of the library that the page is linked with.
need_wasm_bindgen() {
  local version
  version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' "$ROOT/Cargo.lock")
  [ -n "$version" ] || die "Cargo.lock names no version of wasm-bindgen"
  if [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ]; then return; fi

  # Trunk downloads wasm-bindgen and wasm-opt itself, but not through the mirror that a conda
  # user may be behind.
  if using_conda || installed "$CACHE/wasm-bindgen-$version"; then
    cargo_tool wasm-bindgen "$version" wasm-bindgen-cli
  fi
}

need_trunk() {
  need_rust
  # Older versions do not read index.html's build settings.
  case $(trunk --version 2>/dev/null) in
    "" | "trunk 0."?.* | "trunk 0.1"?.* | "trunk 0.20."*)
      cargo_tool trunk "$TRUNK_VERSION" --locked trunk
      ;;
  esac
  need_wasm_bindgen
  export TRUNK_SKIP_VERSION_CHECK=true
  # Trunk rejects the customary NO_COLOR=1.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi
}
