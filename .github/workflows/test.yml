name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  # What a game master does: install with uv alone, and print with whatever the machine has.
  install:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - run: uv tool install .
      - run: hatrack one-shot tonight --engine browser --duplex long
      - run: uv run --no-editable python tests/project/every_command.py
      - uses: actions/upload-artifact@v5
        with:
          name: packet-${{ matrix.os }}
          path: tonight/output/print/packet.pdf
          if-no-files-found: error

  homebrew:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - run: brew install pango
      - run: uv tool install .
      - run: hatrack one-shot tonight --engine weasyprint

  tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run
