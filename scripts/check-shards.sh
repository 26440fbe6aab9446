#!/usr/bin/env bash
# Checks that shards run by GNU parallel, then merged, give the reports and the summary of a single run.
#
#     scripts/check-shards.sh MGSIFT
set -euo pipefail

mgsift=$(realpath "${1:?usage: $0 MGSIFT}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/make-small-archives" 40 "$work/cases"
cd "$work"

"$mgsift" batch cases --out single --allow-bad-inputs
parallel --quote "$mgsift" batch cases --shard {}/4 --jobs 1 --out shards/{} --allow-bad-inputs ::: 1 2 3 4
"$mgsift" merge shards --out merged --allow-bad-inputs
diff --recursive --exclude mgsift-state single merged

# All at once into one directory, which lies among the inputs.
parallel --jobs 4 --quote "$mgsift" batch cases --shard {}/4 --out cases/shared --allow-bad-inputs ::: 1 2 3 4
"$mgsift" merge cases/shared --out cases/shared --allow-bad-inputs
diff --recursive --exclude mgsift-state single cases/shared
echo "The merged shards equal a single run."
