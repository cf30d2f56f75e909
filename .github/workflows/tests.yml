name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    name: Everything, on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  elsewhere:
    name: All that needs no OpenGL, on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Newer than on Linux, so that the golden runs are also tried across Python versions.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # These runners have no graphics card, and the window tests need Xvfb.
      - run: >-
          python run.py test --numprocesses=auto --dist=loadfile
          tests/test_install.py tests/test_public_names.py tests/test_wheels.py tests/test_layout.py
          tests/audio tests/bots tests/content tests/gfx tests/rules tests/session
          tests/assets tests/storage tests/system tests/ui tests/view
          tests/cli/test_outputs.py tests/cli/test_streams.py
          tests/screens tests/tools/test_sanity_checks.py
          tests/cli/test_map.py tests/cli/test_music.py tests/cli/test_sim.py
