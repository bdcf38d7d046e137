# shellcheck shell=bash
# Splits the built site's WASM into what a first visit runs and the rest, which loads later.

# www/boot-split.js depends on how this version names what it splits off.
BINARYEN_VERSION=121

has_splitter() {
  case $(wasm-split --version 2>/dev/null) in
    "wasm-split version $BINARYEN_VERSION" | "wasm-split version $BINARYEN_VERSION "*) ;;
    *) return 1 ;;
  esac
}

# Succeeds if the site can be split here.
can_split() {
  local dir=$CACHE/binaryen-$BINARYEN_VERSION
  have npm || return 1
  if has_splitter; then return; fi
  installed "$dir" || have micromamba || return 1
  install_into "$dir" "Binaryen $BINARYEN_VERSION" micromamba create --yes --quiet --prefix "$dir" \
    --channel conda-forge "binaryen=$BINARYEN_VERSION" && prepend_path "$dir/bin"
}

# publish FILE DIR: moves FILE into DIR under a name that changes with its content, and prints that name.
publish() {
  local name=${1##*/} hash
  hash=$(openssl dgst -sha256 -r "$1" | cut -c1-16)
  name=${name%.*}-$hash.${name##*.}
  mv "$1" "$2/$name"
  printf '%s\n' "$name"
}

# split_wasm WASM DIR: writes first.wasm and rest.wasm to DIR.
split_wasm() {
  local whole=$1 work=$2 features slowdown
  read -r -a features <<<"$(grep -o -e '--enable-[a-z-]*' "$ROOT/index.html" | tr '\n' ' ')"
  wasm-split "${features[@]}" --instrument "$whole" -o "$work/instrumented.wasm"
  # A slow device runs other code: its draws yield, and its searches are cut short.
  for slowdown in 1 3; do
    node "$ROOT/tests/browser/profile.js" "${whole%/*}" "$work/instrumented.wasm" "$work/$slowdown.run" $slowdown
  done
  wasm-split --merge-profiles "$work"/*.run -o "$work/profile"
  # A stand-in is JavaScript, which cannot pass a vector on.
  wasm-dis "${features[@]}" "$whole" | sed -n 's/^ (func .\([0-9]*\) .*v128.*/\1/p' >"$work/kept"
  wasm-split "${features[@]}" "$whole" --profile "$work/profile" --keep-funcs "@$work/kept" \
    -o1 "$work/first.wasm" -o2 "$work/rest.wasm"
}

# split_site DIR: rewrites Trunk's site in DIR as one script, one style sheet and the two parts.
split_site() {
  local site=$1 work=$CARGO_TARGET_DIR/split styles script first rest
  need_browser
  rm -rf "$work" && mkdir -p "$work"
  split_wasm "$(echo "$site"/*.wasm)" "$work"
  site_styles "$site" >"$work/keytrace.css"
  cat "$site"/keytrace-www-*.js "$ROOT/www/boot-split.js" >"$work/keytrace.js"

  rm "$site"/*.wasm "$site"/*.css "$site"/*.js
  styles=$(publish "$work/keytrace.css" "$site")
  script=$(publish "$work/keytrace.js" "$site")
  first=$(publish "$work/first.wasm" "$site")
  rest=$(publish "$work/rest.wasm" "$site")
  {
    site_head "$site"
    grep -o '<link rel="icon"[^>]*>' "$site/index.html"
    printf '<link rel="stylesheet" href="%s" />\n' "$styles"
    printf '<link rel="preload" href="%s" as="fetch" crossorigin />\n' "$first"
    printf '<script type="module" src="%s" data-first="%s" data-rest="%s"></script>\n' "$script" "$first" "$rest"
    printf '</head>\n'
    sed -n '/<body>/,$p' "$site/index.html"
  } >"$work/index.html"
  mv "$work/index.html" "$site/index.html"
}
