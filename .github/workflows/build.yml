# Tests every change on the three systems. For a tag it also makes the installers and a draft release.
# It has never been run: see docs/releasing.md.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # The tests need Debian 12's servers, and make mount and network namespaces.
    container:
      image: rust:1.95-bookworm
      options: --init --privileged
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      # Some tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy
      - run: cargo test --locked --workspace
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings

  package:
    if: github.ref_type == 'tag'
    needs: [test-linux, test]
    strategy:
      matrix:
        include:
          # The packages need the C library that they were built with, or a later one.
          - system: linux
            runner: ubuntu-24.04
            container: rust:1.95-bookworm
            targets: x86_64-unknown-linux-gnu
            files: target/package/linux/*
          - system: windows
            runner: ubuntu-24.04
            container: rust:1.95-bookworm
            targets: x86_64-pc-windows-gnu
            files: target/windows/*-setup.exe
          - system: macos
            runner: macos-15
            container: ""
            targets: aarch64-apple-darwin,x86_64-apple-darwin
            files: target/package/macos/*.dmg
    name: package (${{ matrix.system }})
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.targets }}
      - name: Make the installers
        env:
          POSTBELL_GOOGLE_CLIENT_ID: ${{ vars.POSTBELL_GOOGLE_CLIENT_ID }}
          POSTBELL_GOOGLE_CLIENT_SECRET: ${{ secrets.POSTBELL_GOOGLE_CLIENT_SECRET }}
          POSTBELL_MICROSOFT_CLIENT_ID: ${{ vars.POSTBELL_MICROSOFT_CLIENT_ID }}
          WINDOWS_CERTIFICATE: ${{ matrix.system == 'windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ matrix.system == 'windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          WINDOWS_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
          APPLE_CERTIFICATE: ${{ matrix.system == 'macos' && secrets.APPLE_CERTIFICATE || '' }}
          APPLE_CERTIFICATE_PASSWORD: ${{ matrix.system == 'macos' && secrets.APPLE_CERTIFICATE_PASSWORD || '' }}
          APPLE_SIGNING_IDENTITY: ${{ matrix.system == 'macos' && secrets.APPLE_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ matrix.system == 'macos' && secrets.APPLE_ID || '' }}
          APPLE_PASSWORD: ${{ matrix.system == 'macos' && secrets.APPLE_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ matrix.system == 'macos' && secrets.APPLE_TEAM_ID || '' }}
        run: |
          # A secret that does not exist arrives empty, and the compiler and the bundler would take that for a value.
          for name in "${!POSTBELL_@}" "${!WINDOWS_@}" "${!APPLE_@}"; do
            [ -n "${!name}" ] || unset "$name"
          done
          if [ -n "${WINDOWS_CERTIFICATE:-}" ]; then
            apt-get update -qq
            apt-get install -y -qq --no-install-recommends osslsigncode
            export POSTBELL_SIGN=$PWD/.github/sign-windows
          fi
          scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach them to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(*)
          sha256sum -- "${files[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Postbell ${GITHUB_REF_NAME#v}" -- "${files[@]}" SHA256SUMS
