title: Ray's command line deep-copies click commands, which fails on click 8.3 to 8.5.0
when: {ray: "<2.50", click: ">=8.3,<8.5.1"}
breaks: main
uses: ["~ray start", "~ray job", "ray.scripts"]
symptom: "ValueError: <object object at ...> is not a valid Sentinel"
date: 2025-09-18
references: [https://github.com/ray-project/ray/issues/56747]
reproduce:
  python: "3.10"
  as_of: 2025-09-21
  probe: import ray.scripts.scripts
  fails: [[ray==2.49.2, click==8.3.0], [ray==2.49.2, click==8.5.0, as_of==2026-08-28]]
  passes:
    - [ray==2.50.0, as_of==2025-10-12]
    - [ray==2.49.2, click==8.2.1]
    - [ray==2.49.2, click==8.5.1, as_of==2026-11-08]
verified: {date: 2027-01-02, digest: "b4a50f70c57efbe5"}
