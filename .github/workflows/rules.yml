# Keeps the database true: the rules that a pull request changes, and all of them every week.
name: rules

on:
  pull_request:
    paths: ["rules/**"]
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  UV_PYTHON_DOWNLOADS: automatic

jobs:
  changed:
    name: changed rules
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
          fetch-depth: 2
      - run: scripts/run rules verify --changed HEAD^
      - name: The records are as committed
        run: git diff --exit-code

  all:
    name: all rules (${{ matrix.shard }}/20 ${{ matrix.mode }})
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        mode: ["", --newest]
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - name: Make room for torch
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - run: scripts/run rules verify --shard "$SHARD/20" ${MODE:+"$MODE"}
        env:
          SHARD: ${{ matrix.shard }}
          MODE: ${{ matrix.mode }}
