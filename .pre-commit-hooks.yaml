# The hooks are also given files that may be includes or scripts. `--hook` sorts those out.
- id: envdoctor
  name: envdoctor
  description: Check the changed dependency files, offline.
  entry: envdoctor check --hook
  language: python
  files: &files '(?i)(\.(txt|in|pip|py)|(^|/)(pyproject\.toml|setup\.cfg|pipfile(\.lock)?|pixi\.toml|(uv|poetry|pdm|pixi|[^/]*(requirements|constraints)[^/]*)\.lock|pylock\.([^/]+\.)?toml|[^/]*(env|conda)[^/]*\.ya?ml))$'
  require_serial: true

- id: envdoctor-fix
  name: envdoctor fix
  description: Patch the changed dependency files.
  entry: envdoctor fix --hook
  language: python
  files: *files
  require_serial: true

- id: envdoctor-env
  name: envdoctor (environment)
  description: Check the project's environment.
  entry: envdoctor check --hook
  language: python
  pass_filenames: false
  always_run: true
