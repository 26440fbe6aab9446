# A tag such as v0.1.0 makes a draft release. A run by hand only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {platform: linux-x86_64, runner: ubuntu-24.04}
          - {platform: linux-arm64, runner: ubuntu-24.04-arm}
          - {platform: macos-x86_64, runner: macos-15-intel}
          - {platform: macos-arm64, runner: macos-15}
          - {platform: windows-x86_64, runner: windows-2025}
    runs-on: ${{ matrix.runner }}
    env:
      PACKAGE: mgsift-${{ matrix.platform }}
    steps:
      - name: Keep line ends as they are committed, since the signatures are embedded
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - name: Build
        run: scripts/build-static.sh "dist/$PACKAGE"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$("dist/$PACKAGE/mgsift" --version)" = "mgsift ${GITHUB_REF_NAME#v}"
      - name: Pack
        run: |
          cp LICENSE README.md "dist/$PACKAGE"
          cd dist
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "$PACKAGE.zip" "$PACKAGE"
          else
            tar czf "$PACKAGE.tar.gz" "$PACKAGE"
          fi
          rm -r "$PACKAGE"
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ env.PACKAGE }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum mgsift-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes mgsift-* SHA256SUMS
