title: grpcio-tools before 1.62 imports pkg_resources, which setuptools 82 removed
when: {grpcio-tools: "<1.62", setuptools: [absent, ">=82"]}
breaks: feature
uses: [grpc_tools, "~grpc_tools"]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import grpc_tools.protoc
  fails:
    - [grpcio-tools==1.59.5, setuptools==82.0.0]
    - [grpcio-tools==1.61.3, setuptools==82.0.0]
    - [grpcio-tools==1.59.5, no setuptools]
  passes: [[grpcio-tools==1.62.0, setuptools==82.0.0], [grpcio-tools==1.59.5, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "b2de1c7487ef99d8"}
