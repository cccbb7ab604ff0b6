title: pbr before 7.0.2 cannot build with setuptools 80.3.0, which emptied easy_install
when: {pbr: "<7.0.2", setuptools: "==80.3.0"}
breaks: feature
uses: [pbr.build, pbr=]
symptom: "AttributeError: module 'setuptools.command.easy_install' has no attribute 'sys_executable'"
date: 2025-05-03
references: [https://github.com/pypa/setuptools/issues/4976]
reproduce:
  python: "3.13"
  as_of: 2025-05-04
  probe: |
    import os, pathlib
    os.environ["PBR_VERSION"] = "1.0.0"
    pathlib.Path("demo").mkdir()
    pathlib.Path("demo/__init__.py").write_text("")
    pathlib.Path("setup.py").write_text("import setuptools\nsetuptools.setup(pbr=True)\n")
    pathlib.Path("setup.cfg").write_text("[metadata]\nname = demo\n[files]\npackages = demo\n")
    from pbr import build
    assert build.build_wheel("dist").endswith(".whl")
  fails:
    - [pbr==5.7.0, setuptools==80.3.0]
    - [pbr==7.0.1, setuptools==80.3.0, as_of==2025-08-21]
    - [pbr==6.1.1, setuptools==80.3.0]
  passes:
    - [pbr==7.0.2, setuptools==80.3.0, as_of==2025-10-30]
    - [pbr==6.1.1, setuptools==80.2.0]
    - [pbr==6.1.1, setuptools==80.3.1]
verified: {date: 2027-01-02, digest: "ce4e90fe1b0f8998"}
