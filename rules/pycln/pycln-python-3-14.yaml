title: pycln before 2.6 uses ast.Str, which Python 3.14 removed
when: {pycln: "<2.6", python: ">=3.14"}
breaks: main
uses: [pycln, "~pycln"]
symptom: "module 'ast' has no attribute 'Str'"
date: 2025-10-07
references: [https://github.com/hadialqattan/pycln/issues/276]
reproduce:
  python: "3.14"
  as_of: 2025-10-10
  probe: |
    import pathlib
    from pycln.cli import app
    pathlib.Path("app.py").write_text('import os\n__all__ = ["os"]\n')
    app(["app.py"])
  fails:
    - [pycln==2.4.0]
    - [pycln==2.5.0]
  passes:
    - [pycln==2.6.0, as_of==2025-10-21]
    - [pycln==2.5.0, python==3.13]
verified: {date: 2027-01-02, digest: "2ba0d050d67c229e"}
