# A tag such as v1.0.0 publishes a program for each system, and an image. Run by hand, it only builds and tries them.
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
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With its C library built in, so that it needs nothing installed.
          - { name: windows, runner: windows-2022, rustflags: -C target-feature=+crt-static }
          - { name: macos, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
          # It runs on any glibc that is as new as the one that it was built with.
          - { name: linux, runner: ubuntu-22.04 }
    runs-on: ${{ matrix.runner }}
    env:
      ARCHIVE: space-stratego-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      # A download is built only once, so it is worth the slower build.
      CARGO_PROFILE_RELEASE_LTO: fat
      CARGO_PROFILE_RELEASE_CODEGEN_UNITS: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.95.0 --profile minimal
      - run: cargo +1.95.0 install --locked --path . --root installed
      - name: Try it
        run: |
          npm ci --ignore-scripts
          installed/bin/space-stratego --bind 127.0.0.1 &
          trap 'kill $!' EXIT
          node scripts/smoke.js http://127.0.0.1:8080
      - name: Pack it
        working-directory: installed/bin
        run: |
          cp ../../LICENSE .
          if [ "$RUNNER_OS" = Windows ]; then 7z a "../../$ARCHIVE.zip" ./*; else zip "../../$ARCHIVE.zip" ./*; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.ARCHIVE }}
          path: ${{ env.ARCHIVE }}.zip

  image:
    needs: program
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: docker build --tag space-stratego .
      - name: Try it
        run: |
          npm ci --ignore-scripts
          docker run --detach --publish 127.0.0.1:8080:8080 space-stratego
          node scripts/smoke.js http://127.0.0.1:8080
      - name: Publish it
        if: github.ref_type == 'tag'
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          for tag in "$GITHUB_REF_NAME" latest; do
            docker tag space-stratego "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
            docker push "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done

  publish:
    if: github.ref_type == 'tag'
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: space-stratego-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME" --notes "CHANGELOG.md says how to upgrade."
        env:
          GH_TOKEN: ${{ github.token }}
