name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs the C library that it was made with, or a later one. So this is the oldest on offer.
          - system: ubuntu-24.04
          - system: windows-latest
            program: dist/spell-planner/spell-planner.exe
          - system: macos-latest
            program: dist/spell-planner/Spell Planner.app/Contents/MacOS/spell-planner
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Lint, test, install, freeze and open the window
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/run.py test
      - name: Freeze
        if: runner.os != 'Linux'
        run: python packaging/run.py freeze
      - name: Use the frozen build
        if: runner.os != 'Linux'
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          .ci/check-commands "$PROGRAM"
          plans=(resources/examples/*.spellplan)
          "$PROGRAM" "${plans[0]}" >window.log 2>&1 &
          sleep 15
          cat window.log
          kill "$!" # This fails if the planner has ended by itself.
          if grep -q Traceback window.log; then exit 1; fi

      - uses: actions/upload-artifact@v7
        with:
          name: spell-planner-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
