# shellcheck shell=bash
# Runs one of fuzz/fuzz_targets under libFuzzer. It needs a C++ compiler, but only stable Rust.

# What cargo-fuzz passes when it is told to use no sanitizer, which safe Rust has no need of.
COVERAGE_FLAGS="--cfg fuzzing -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4
  -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table
  -Cllvm-args=-sanitizer-coverage-trace-compares"

# The packets that the targeting scenarios send.
seed_packets() {
  local file
  cargo build --workspace --bin keytrace
  for file in tests/scenarios/targeting/*.toml; do "$CARGO_TARGET_DIR/debug/keytrace" run "$file" --json; done |
    DIR=$1 perl -ne 'next unless /"bytes":"(.*?)"/; open my $seed, ">", "$ENV{DIR}/sent-$."; print $seed pack "H*", $1 =~ s/ //gr'
}

# seed_corpus NAME DIR: starts the fuzzer off from the project's own examples, and from any files
# named *.NAME under KEYTRACE_SEEDS, such as an Unreal project's assets.
seed_corpus() {
  local file
  case $1 in
    scenario) find tests/scenarios crate/starts crate/lessons -name '*.toml' -exec cp {} "$2" \; ;;
    link) for file in tests/links/*; do grep -o '#v1\..*' "$file" | tr -d '\n' >"$2/${file##*/}"; done ;;
    script) grep -rhE '^[0-9]+ [a-z]' tests/scenarios | sort -u | split -a 4 -l 4 - "$2/lines-" ;;
    packet) seed_packets "$2" ;;
    markdown) cp crate/lessons/*.md docs/*.md "$2" ;;
  esac
  if [ -n "${KEYTRACE_SEEDS:-}" ]; then find "$KEYTRACE_SEEDS" -name "*.$1" -exec cp {} "$2" \; ; fi
}

fuzz() {
  local name=${1:-} seconds=${2:-300} host work
  [ -f "fuzz/fuzz_targets/$name.rs" ] ||
    die "fuzz needs one of: $(cd fuzz/fuzz_targets && echo *.rs | sed 's/\.rs//g')"
  need_rust
  work=$CARGO_TARGET_DIR/fuzz
  # With a target named, the flags stay off build scripts and macros.
  host=$(rustc --print host-tuple)
  RUSTFLAGS=$(printf %s "$COVERAGE_FLAGS" | tr -d '\n') step cargo build --release \
    --manifest-path fuzz/Cargo.toml --target "$host" --target-dir "$work" --bins
  mkdir -p "$work/corpus/$name" "$work/findings"
  seed_corpus "$name" "$work/corpus/$name"
  step "$work/$host/release/$name" "$work/corpus/$name" -artifact_prefix="$work/findings/$name-" \
    -max_total_time="$seconds" -max_len=16384 -timeout=20 -rss_limit_mb=512 -print_final_stats=1
}
