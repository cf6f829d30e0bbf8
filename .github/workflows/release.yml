# Builds a release with each platform's own toolchain, and publishes it and the playground.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names the crate's version
        run: |
          source packaging/names.sh
          test "$GITHUB_REF_NAME" = "v$version"

  # Linux, MinGW, WebAssembly and the Lua modules, as on a contributor's machine.
  debian:
    needs: version
    runs-on: ubuntu-24.04
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: >-
          make platforms PLATFORMS="aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf
          i686-unknown-linux-gnu x86_64-pc-windows-gnu wasm32-unknown-emscripten
          wasm32-unknown-emscripten-pthread"
      - run: make golden
      - uses: actions/upload-artifact@v4
        with:
          name: archives-debian
          path: dist/astar-*
          if-no-files-found: error

  archive:
    needs: version
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.os }}
    strategy:
      matrix:
        # `runner` starts the golden game. A row without one only builds it.
        include:
          - { os: windows-2022, platform: x86_64-pc-windows-msvc, cmake: -A x64, runner: env }
          - { os: windows-2022, platform: i686-pc-windows-msvc, cmake: -A Win32, runner: env }
          - { os: windows-2022, platform: aarch64-pc-windows-msvc, cmake: -A ARM64 }
          - os: macos-15
            platform: universal-apple-darwin
            targets: aarch64-apple-darwin x86_64-apple-darwin
            cmake: -DCMAKE_OSX_ARCHITECTURES=arm64;x86_64 -DCMAKE_OSX_DEPLOYMENT_TARGET=11.0
            runner: env
          - os: macos-15
            platform: aarch64-apple-ios
            cmake: >-
              -DCMAKE_SYSTEM_NAME=iOS -DCMAKE_OSX_ARCHITECTURES=arm64
              -DCMAKE_OSX_DEPLOYMENT_TARGET=12.0
            kinds: static
          - os: macos-15
            platform: universal-apple-ios-sim
            targets: aarch64-apple-ios-sim x86_64-apple-ios
            cmake: >-
              -DCMAKE_SYSTEM_NAME=iOS -DCMAKE_OSX_SYSROOT=iphonesimulator
              -DCMAKE_OSX_ARCHITECTURES=arm64;x86_64 -DCMAKE_OSX_DEPLOYMENT_TARGET=12.0
            kinds: static
            runner: xcrun simctl spawn --standalone golden
          - { os: ubuntu-24.04, platform: aarch64-linux-android, abi: arm64-v8a }
          - { os: ubuntu-24.04, platform: armv7-linux-androideabi, abi: armeabi-v7a }
          - { os: ubuntu-24.04, platform: x86_64-linux-android, abi: x86_64 }
          - { os: ubuntu-24.04, platform: i686-linux-android, abi: x86 }
    env:
      PLATFORM: ${{ matrix.platform }}
      TARGETS: ${{ matrix.targets || matrix.platform }}
      ARGUMENTS: ${{ matrix.cmake }}
      ABI: ${{ matrix.abi }}
      KINDS: ${{ matrix.kinds }}
      RUNNER: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup default stable
          xargs rustup target add <<<"$TARGETS"
      - name: Choose the NDK
        if: matrix.abi
        run: >-
          echo "ARGUMENTS=-DANDROID_ABI=$ABI -DANDROID_PLATFORM=21
          -DCMAKE_TOOLCHAIN_FILE=$ANDROID_NDK_HOME/build/cmake/android.toolchain.cmake"
          >>"$GITHUB_ENV"
      - name: Make a simulator
        if: matrix.platform == 'universal-apple-ios-sim'
        run: xcrun simctl create golden "iPhone 16"
      - name: Build the archive, and the golden game with it
        run: |
          read -ra arguments <<<"$ARGUMENTS"
          packaging/archive.sh "$PLATFORM" "${arguments[@]}"
          tests/platforms/play.sh "$PLATFORM" "${arguments[@]}"
      - uses: actions/upload-artifact@v4
        with:
          name: archives-${{ matrix.platform }}
          path: dist/astar-*
          if-no-files-found: error

  publish:
    needs: [debian, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: archives-*
          path: dist
          merge-multiple: true
      - run: packaging/finish.sh
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  playground:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: make playground-site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/playground
      - id: deploy
        uses: actions/deploy-pages@v4
