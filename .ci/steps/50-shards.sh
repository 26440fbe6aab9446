#!/usr/bin/env bash
# The shards of a batch, run the way docs/batch.md shows.
cargo build --locked
scripts/check-shards.sh "${CARGO_TARGET_DIR:-target}/debug/mgsift"
