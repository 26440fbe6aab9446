#!/usr/bin/env bash
# Installs what the other steps need and the machine lacks.
declare -A packages=([xz]=xz-utils [zstd]=zstd [bzip2]=bzip2 [zip]=zip [parallel]=parallel
    [chromium]=chromium [shellcheck]=shellcheck [jq]=jq [cc]=gcc [python3]=python3)
missing=()
for program in "${!packages[@]}"; do
    command -v "$program" >/dev/null || missing+=("${packages[$program]}")
done
if ((${#missing[@]})); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
fi
python3 -m pip install --quiet --disable-pip-version-check ruff mypy PyYAML types-PyYAML
