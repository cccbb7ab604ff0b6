name: envdoctor
description: Find the broken Python package combinations that pip check cannot see
branding:
  icon: activity
  color: green

inputs:
  paths:
    description: Dependency files or folders to search, one a line. Default is the whole project.
    default: ""
  environment:
    description: A virtualenv or conda folder, or an interpreter, to check as well.
    default: ""
  python-version:
    description: The Python that files are judged for, quoted. Default is what the project states.
    default: ""
  resolve:
    description: Resolve the whole dependency tree and check that. Nothing is built or installed.
    default: "true"
  deep:
    description: Also download the resolved wheels and inspect them for breakage that has no rule.
    default: "false"
  fail-on:
    description: The level that fails the job (error, warning or never). Default is the project's setting, or warning.
    default: ""
  since:
    description: Fail only on what is new since this commit. `auto` is the base of a pull request; empty turns it off.
    default: auto
  working-directory:
    description: The project's folder, which the other paths are relative to.
    default: "."
  sarif-file:
    description: Where to write the SARIF report. Default is a temporary folder.
    default: ""

outputs:
  errors:
    description: The number of errors. On a pull request, of those it introduces.
    value: ${{ steps.check.outputs.errors }}
  warnings:
    description: The number of warnings, counted like errors.
    value: ${{ steps.check.outputs.warnings }}
  notes:
    description: The number of notes, counted like errors.
    value: ${{ steps.check.outputs.notes }}
  older:
    description: The number of errors and warnings that the base of the pull request had too.
    value: ${{ steps.check.outputs.older }}
  json-file:
    description: The path of the JSON report.
    value: ${{ steps.check.outputs.json-file }}
  markdown-file:
    description: The path of the Markdown report.
    value: ${{ steps.check.outputs.markdown-file }}
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - name: Install envdoctor
      id: install
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action-install"

    - name: Check
      id: check
      shell: bash
      env:
        ENVDOCTOR_PYTHON: ${{ steps.install.outputs.python }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_ENVIRONMENT: ${{ inputs.environment }}
        INPUT_PYTHON_VERSION: ${{ inputs.python-version }}
        INPUT_RESOLVE: ${{ inputs.resolve }}
        INPUT_DEEP: ${{ inputs.deep }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      # -I keeps the checkout off the import path.
      run: '"$ENVDOCTOR_PYTHON" -I -X utf8 -m envdoctor.ci.action'
