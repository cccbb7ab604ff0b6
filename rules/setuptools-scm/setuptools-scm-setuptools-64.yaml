title: setuptools-scm from 10.1.1 reads an attribute of egg_info that old releases of setuptools lack
when: {setuptools-scm: ">=10.1.1", setuptools: "<64"}
breaks: feature
uses: [use_scm_version=]
symptom: "ignore_egg_info_in_manifest"
date: 2026-06-22
references: [https://github.com/samba-in-kubernetes/sambacc/pull/205]
reproduce:
  python: "3.10"
  as_of: 2026-07-01
  probe: |
    import os, pathlib, subprocess, setuptools
    pathlib.Path("app.py").write_text("")
    subprocess.run("git init -q . && git add app.py && git -c user.name=a -c user.email=a@example.org commit -qm a && git tag v1", shell=True, check=True)
    setuptools.setup(name="app", py_modules=["app"], use_scm_version=True, script_args=["sdist"])
  fails:
    - [setuptools-scm==10.1.1, setuptools==62.6.0]
    - [setuptools-scm==10.3.4, setuptools==62.6.0, as_of==2026-09-23]
    - [setuptools-scm==10.2.0, setuptools==46.3.1]
    - [setuptools-scm==10.2.0, setuptools==63.4.3]
  passes:
    - [setuptools-scm==10.0.5, setuptools==62.6.0]
    - [setuptools-scm==10.2.0, setuptools==64.0.0]
verified: {date: 2027-01-02, digest: "642b41651c29a62d"}
