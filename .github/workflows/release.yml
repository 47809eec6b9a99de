# On a tag such as v0.1.0: tests, builds and tries each system's files, and drafts a release.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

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
          # A program runs on the C library that it was built with and on newer ones, so this is old.
          - { name: linux, os: ubuntu-latest, container: "rust:1.95-bookworm", ways: archive deb }
          - { name: windows, os: windows-latest, ways: archive }
          - { name: macos-arm, os: macos-latest, ways: archive }
          - { name: macos-intel, os: macos-15-intel, ways: archive }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -qq --yes --no-install-recommends jq
          git config --global --add safe.directory "$PWD"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Check that the tag is the program's version
        run: |
          source packaging/common.sh
          [[ $GITHUB_REF_NAME == "v$version" ]] || fail "Cargo.toml has version $version"
      - run: cargo test --workspace --locked --no-fail-fast
      - run: packaging/build
      - run: packaging/try ${{ matrix.ways }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
