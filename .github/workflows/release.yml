# A tag such as v0.1.0 makes a draft release with the command and a wheel for each platform.
# Nothing goes to PyPI, where the name belongs to an unrelated project.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/check-rust-installs

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2022, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: puzzles-${{ matrix.target }}
      PROGRAM: puzzles${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"

      - name: Build the command
        run: |
          cargo build --locked --release -p puzzle-cli
          mkdir dist "$NAME"
          cp "target/release/$PROGRAM" README.md LICENSE-MIT LICENSE-APACHE "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --locked --release --out dist --target-dir target/wheel

      - name: Try both
        run: |
          test "$("$NAME/$PROGRAM" cube solve "R U")" = "U' R'"
          python -m pip install --no-index dist/*.whl
          python -c "from puzzles import cube; c = cube.Cube.random(); assert c.apply(cube.solve(c)).is_solved()"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [check, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
