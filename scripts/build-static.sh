#!/usr/bin/env bash
# Builds the release binary for this machine's platform, and puts it in DIR as mgsift and as oc-sift.
#
#     scripts/build-static.sh DIR
#
# On Linux and Windows the C runtime is linked in. macOS has no static system library, so that one stays shared.
set -euo pipefail

[[ $# -eq 1 ]] || { echo "usage: $0 DIR" >&2; exit 2; }
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

target=$(rustc --print host-tuple)
ending=
[[ $target != *-windows-* ]] || ending=.exe
[[ $target == *-apple-* ]] || export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"

# Naming the target keeps the flag from the procedural macros, which must be shared libraries.
cargo build --release --locked --bin mgsift --target "$target"
for name in mgsift oc-sift; do
    cp "${CARGO_TARGET_DIR:-target}/$target/release/mgsift$ending" "$out/$name$ending"
done

if [[ $target == *-linux-* && $(readelf --dynamic "$out/mgsift") == *NEEDED* ]]; then
    echo "$0: $out/mgsift needs a shared library" >&2
    exit 1
fi
# The example cluster is broken, so a binary that works exits with 1.
status=0
"$out/oc-sift$ending" testdata/broken-gather --fail-on critical >/dev/null || status=$?
[[ $status -eq 1 ]] || { echo "$0: the binary exited with $status on the example" >&2; exit 1; }
