#!/usr/bin/env bash
cargo fmt --check
git ls-files '*/*.rs' | grep -v '^\(src\|tests\)/' | xargs --no-run-if-empty rustfmt --check --edition 2024
cargo clippy --locked --all-targets -- -D warnings

scripts() { git grep -lI -e "$1" -- .ci scripts fuzz deploy; }
scripts '^#!.*sh$' | xargs shellcheck
mapfile -t python < <({ scripts '^#!.*python'; git ls-files '*.py'; } | sort -u)
python3 -m ruff check --no-cache "${python[@]}"
python3 -m mypy --strict --scripts-are-modules --cache-dir target/mypy "${python[@]}"
