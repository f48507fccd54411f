# For a tag such as v0.2.0: tests it, then publishes the command, the site and the wheels on a GitHub release, and the
# wheels on PyPI. PyPI must name this workflow, and the environment `pypi`, as a trusted publisher.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    name: The tag is the version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: scripts/check-tag.sh "$GITHUB_REF_NAME"

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  build:
    name: The command and the wheel for ${{ matrix.target }}
    needs: version
    strategy:
      matrix:
        include:
          # With musl, one binary runs on any Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, wheel: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, wheel: aarch64 }
          - { os: macos-latest, target: aarch64-apple-darwin, wheel: aarch64 }
          - { os: macos-latest, target: x86_64-apple-darwin, wheel: x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, wheel: x64 }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - run: cargo build --locked --profile dist -p torchbridge-cli --target "$TARGET"
        env:
          # Otherwise the command needs VCRUNTIME140.dll, which Windows does not come with.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - name: Pack the command
        run: |
          name="torchbridge-$GITHUB_REF_NAME-$TARGET"
          mkdir "$name" commands
          cp README.md LICENSE-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/dist/torchbridge.exe" "$name"
            7z a "commands/$name.zip" "$name"
          else
            cp "target/$TARGET/dist/torchbridge" "$name"
            tar czf "commands/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: command-${{ matrix.target }}
          path: commands
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # The wheel uses Python's stable ABI, so one serves every version that has the GIL.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.wheel }}
          args: --locked --profile dist --out wheels
          manylinux: auto
      - name: Try the wheel
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          python -m pip install wheels/*.whl
          python -c "import torchbridge; assert torchbridge.solve([1, 2, 5, 10]).total == 17"
      # Free-threaded Python cannot load that wheel.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14t"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.wheel }}
          args: --locked --profile dist --out wheels --interpreter python3.14t
          manylinux: auto
      - name: Try the free-threaded wheel
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          python -m pip install wheels/*cp314t*.whl
          python -c "import torchbridge; assert torchbridge.solve([1, 2, 5, 10]).total == 17"
      - uses: actions/upload-artifact@v7
        with:
          name: python-${{ matrix.target }}
          path: wheels

  portable:
    name: The site and the source for pip
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: scripts/site.sh && mv target/site/index.html torchbridge.html
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: torchbridge.html
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out wheels
      - uses: actions/upload-artifact@v7
        with:
          name: python-source
          path: wheels

  install:
    name: Each way of installing, from the source distribution and the packaged crates too
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test-install.sh

  github:
    needs: [test, build, portable, install]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pypi:
    needs: [test, build, portable, install]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: python-*
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
