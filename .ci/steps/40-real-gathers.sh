#!/usr/bin/env bash
# Checks the answers on real gathers and reported failures, where that material lies beside the checkout.
shared=../shared
if [[ ! -d $shared/gathers ]]; then
    echo "no $shared: skipped"
    exit 0
fi
cargo build --locked --release
mgsift=target/release/mgsift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

expect() {
    local input=$1 test=$2
    "$mgsift" "$input" --format json >"$scratch/report.json"
    # shellcheck disable=SC2016  # these are jq's variables
    local prelude='[.findings[] | select(.severity != "info")] as $faults | [$faults[] | select(.caused_by == null)] as $causes'
    if ! jq -e "$prelude | .coverage.complete and .coverage.problems == [] and ($test)" "$scratch/report.json" >/dev/null; then
        echo "wrong answer on $input: expected $test"
        "$mgsift" "$input"
        exit 1
    fi
    echo "ok: $input"
}

mkdir "$scratch/gathers"
for archive in "$shared"/gathers/*.tar.xz; do
    tar xf "$archive" -C "$scratch/gathers"
done
# shellcheck disable=SC2016
{
    expect "$scratch/gathers/aws-4.8" '.coverage.objects == 8324 and .coverage.logs == 1330 and $faults == []'
    expect "$scratch/gathers/gcp-4.18" '.coverage.objects == 12434 and .coverage.logs == 1733 and $faults == []'
    expect "$scratch/gathers/metal-4.9" '.coverage.objects == 8248 and .coverage.logs == 1221 and ($causes | length == 1)
        and ($causes[0].subjects[0].name == "install-b8pzk")'
    expect "$shared/dumps/healthy-idle" '$faults == []'
    expect "$shared/dumps/healthy-early-update" '$faults == []'
    expect "$shared/dumps/paused-worker-pool" '.verdict == "warnings" and ($causes[0].title | test("worker is paused"))'
    expect "$shared/dumps/master-not-ready" '($causes | length == 1) and ($causes[0].title | test("ip-10-0-12-74.*CNI"))'
    expect "$shared/dumps/workers-cannot-drain" '$causes[0].title | test("7 nodes.*drained")'
}
MGSIFT_GATHERS="$scratch/gathers" cargo test --test yaml_scan -- --ignored

# The last line reads "first A/B, top three C/B, victims folded D/E".
score() {
    local percent=$1
    shift
    "$shared/tools/score" "$mgsift" "$@" | tee "$scratch/score"
    read -r first cases _ _ folded victims < <(tail -1 "$scratch/score" | tr -c '0-9\n' ' ')
    ((first * 100 >= cases * percent && folded * 100 >= victims * 90))
}
score 100 "$shared/cases/founding.jsonl"
score 90
