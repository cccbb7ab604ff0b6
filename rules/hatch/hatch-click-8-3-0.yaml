title: hatch run before 1.14.2 takes the sentinel of Click 8.3.0 for the value of an option
when: {hatch: "<1.14.2", click: "==8.3.0"}
breaks: main
uses: [hatch]
symptom: "TypeError: the JSON object must be str, bytes or bytearray, not Sentinel"
date: 2025-09-18
references: [https://github.com/pypa/hatch/issues/2055]
reproduce:
  python: "3.12"
  as_of: 2025-09-20
  probe: |
    import os
    from hatch.cli import hatch
    os.makedirs("data/env/system")
    os.environ.update(HATCH_DATA_DIR="data", HATCH_CACHE_DIR="cache")
    open("pyproject.toml", "w").write('[project]\nname="a"\nversion="1"\n[tool.hatch.envs.default]\ntype="system"\nskip-install=true')
    hatch(["run", "true"])
  fails: [[hatch==1.14.1, click==8.3.0]]
  passes:
    - [hatch==1.14.2, click==8.3.0, as_of==2025-09-26]
    - [hatch==1.14.1, click==8.3.1, as_of==2025-11-17]
    - [hatch==1.14.1, click==8.2.1]
verified: {date: 2027-01-02, digest: "b83cc42e87e34c27"}
