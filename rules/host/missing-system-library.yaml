title: A shared library that a package needs is not on this system
log:
  any:
    - '(Error|Exception)\b.{0,200}\.so[.\d]*.?: cannot open shared object file'
    - 'error while loading shared libraries|Error loading shared library \S+: No such file'
    - 'Library not loaded: \S+\.dylib'
    - 'DLL load failed.{0,80}The specified module could not be found'
    - 'sndfile library not found|failed to find libmagic|PortAudio library not found|Unable to find zbar shared library'
  none: ['lib(torch|c10|tensorflow)\w*\.so[.\d]*: cannot open']
advice: >-
  pip does not install system libraries. `apt-file search NAME` or `dnf provides '*/NAME'` finds the package that has
  it, and `ldd` on the extension module lists all that are missing. On macOS use Homebrew; on Windows it is most often
  the Visual C++ Redistributable.
advice_for:
  psycopg2: Install `libpq5`, or use `psycopg2-binary`, which holds the library.
  lightgbm: Install `libgomp1`, or on macOS run `brew install libomp`.
  xgboost: Install `libgomp1`, or on macOS run `brew install libomp`.
  soundfile: Install `libsndfile1`.
