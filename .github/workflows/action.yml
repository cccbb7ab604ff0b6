# Runs the Action on the broken example. scripts/act runs this workflow on your machine.
name: action

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  example:
    name: example (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false

      - name: Check the example
        id: all
        uses: ./ # zizmor: ignore[self-repository] act and actionlint do not know $/ yet
        with:
          working-directory: examples/webapp
          since: ""
          fail-on: never

      - name: It is found broken, and a patch is offered
        shell: bash
        env:
          ERRORS: ${{ steps.all.outputs.errors }}
          MARKDOWN: ${{ steps.all.outputs.markdown-file }}
          SARIF: ${{ steps.all.outputs.sarif-file }}
        run: |
          test "$ERRORS" -ge 1
          grep -F flask-werkzeug-3 "$SARIF" >/dev/null
          grep -F '+++ b/requirements.txt' "$MARKDOWN"

      - name: A pull request does not fail for what was already there
        if: github.event_name == 'pull_request'
        uses: ./ # zizmor: ignore[self-repository] act and actionlint do not know $/ yet
        with:
          working-directory: examples/webapp
