name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

# Each action is at a major version that runs on Node.js 24.
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo "$(command -v python)" dev.py test
      - if: runner.os != 'Linux'
        run: python dev.py test

  linux:
    # The oldest supported system, since the bundle needs the C library that it was built with.
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          # The previous release is built from the history, to be upgraded.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python3 dev.py package
      - run: python3 dev.py package-test files friends linux windows
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: dist/

  windows:
    needs: linux
    runs-on: windows-2022
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: linux-and-windows
      - name: Install twice, start, and remove
        shell: pwsh
        run: |
          $setup = (Get-Item *-setup.exe).FullName
          $folder = "$env:LOCALAPPDATA\Programs\tictacdice"
          1..2 | ForEach-Object { Start-Process $setup /S -Wait }
          if (-not (& "$folder\tictacdice.com" analyze dice | Select-String 54.99)) { throw "no answer" }
          $game = Start-Process "$folder\tictacdice.exe" -PassThru
          Start-Sleep 15
          $game.Refresh()
          if ($game.MainWindowTitle -notmatch "tictacdice") { throw "no window" }
          $game.CloseMainWindow()
          $game.WaitForExit()
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path "$folder\tictacdice.exe") { throw "not removed" }
      - name: Install for all users, and remove
        shell: pwsh
        run: |
          $folder = "$env:ProgramFiles\tictacdice"
          Start-Process (Get-Item *-setup.exe).FullName "/S /allusers" -Wait
          if (-not (& "$folder\tictacdice.com" analyze dice | Select-String 54.99)) { throw "no answer" }
          Start-Process "$folder\uninstall.exe" "/S /allusers" -Wait
          if (Test-Path "$folder\tictacdice.exe") { throw "not removed" }

  macos:
    # This runner is Apple silicon, and so is what it builds.
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python dev.py package dmg
      - name: Mount and start
        run: |
          hdiutil attach -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          program="$RUNNER_TEMP/image/tictacdice.app/Contents/MacOS/tictacdice"
          "$program" analyze dice | grep 54.99
          "$program" &
          sleep 15
          kill "$!"
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/
