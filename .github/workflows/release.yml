# Builds the command and the players of every system. For a tag, they go into a draft release.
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

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Install the tools
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
          sdk=wasi-sdk-25.0-x86_64-linux
          curl -fsSL "https://github.com/WebAssembly/wasi-sdk/releases/download/wasi-sdk-25/$sdk.tar.gz" | tar -xz -C "$RUNNER_TEMP"
          echo "WASI_SDK_PATH=$RUNNER_TEMP/$sdk" >>"$GITHUB_ENV"
      - run: crates/web/build web-player
      - uses: actions/upload-artifact@v4
        with:
          name: web-player
          path: web-player

  desktop:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, since a game needs a glibc no older than its player's.
          - { name: linux-x86_64, os: ubuntu-22.04, game: game }
          # With the C run-time linked in, players need not install it.
          - { name: windows-x86_64, os: windows-2022, game: game.exe, exe: .exe, rustflags: -Ctarget-feature=+crt-static }
          - { name: macos-arm64, os: macos-15, game: game.app/Contents/MacOS/game }
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
      FOLDER: playfield-${{ matrix.name }}
      EXE: ${{ matrix.exe }}
      GAME: ${{ matrix.game }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2 libudev1
      - run: cargo build --profile dist --locked --bins
      - uses: actions/download-artifact@v4
        with:
          name: web-player
          path: ${{ env.FOLDER }}/web-player
      - name: Gather
        run: |
          cp "target/dist/playfield$EXE" "target/dist/playfield-player$EXE" README.md LICENSE-* "$FOLDER"
          cat notices/player.txt notices/editor.txt >"$FOLDER/THIRD-PARTY-NOTICES.txt"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - name: Make a game, and replay a recording on its export
        run: |
          "$FOLDER/playfield" new game --template platformer
          "$FOLDER/playfield" run game --headless --frames 120 --record run.input
          "$FOLDER/playfield" export game --target web -o site
          "$FOLDER/playfield" export game -o dist
          "dist/$GAME" --headless --input run.input
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: desktop
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: playfield-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
