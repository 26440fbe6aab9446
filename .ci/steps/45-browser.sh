#!/usr/bin/env bash
# Opens the HTML report in headless Chromium.
set -euo pipefail

if ! command -v chromium >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
fi
cargo test --locked --test formats -- --ignored
