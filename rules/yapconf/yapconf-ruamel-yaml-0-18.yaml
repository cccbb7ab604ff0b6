title: yapconf calls safe_load, which ruamel.yaml 0.18 removed
when: {yapconf: "*", ruamel-yaml: ">=0.18.1"}
breaks: feature
uses: ["yapconf ~yaml", "yapconf ~yml"]
symptom:
  - "\"safe_load()\" has been removed, use"
  - "\"safe_load()\" has been removed"
  - "\"load()\" has been removed"
  - "has been removed, use"
date: 2023-10-24
fixes: [["ruamel-yaml<0.18"]]  # 0.18.0 exits without a message
references: [https://github.com/beer-garden/yapconf/issues/105]
reproduce:
  python: "3.9"
  as_of: 2024-02-09
  probe: |
    import pathlib, yapconf
    pathlib.Path("a.yaml").write_text("n: 4")
    spec = yapconf.YapconfSpec({"n": {"type": "int"}})
    spec.add_source("file", "yaml", filename="a.yaml")
    spec.load_config("file")
  fails: [[yapconf==1.0.0, ruamel-yaml==0.18.6], [yapconf==1.0.0, ruamel-yaml==0.18.1]]
  passes: [[yapconf==1.0.0, ruamel-yaml==0.17.40]]
verified: {date: 2027-01-02, digest: "08cabd1e43179ddd"}
