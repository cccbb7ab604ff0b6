title: sdmx1's Version class relies on private attributes that packaging 26 changed
when: {sdmx1: "<2.25.1", packaging: ">=26"}
breaks: feature
uses: ["sdmx.model.version", "sdmx.model.Version"]
symptom: ["AttributeError: 'Version' object has no attribute '_key'", "AttributeError: property '_key' of 'Version' object has no setter"]
date: 2026-01-21
references: [https://github.com/khaeru/sdmx/pull/268]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: |
    from sdmx.model.version import Version
    assert Version("1.0.0") < Version("2.0.0")
  fails: [[sdmx1==2.25.0, packaging==26.0], [sdmx1==2.16.0, packaging==26.0]]
  passes: [[sdmx1==2.25.1, packaging==26.0], [sdmx1==2.25.0, packaging==25.0]]
verified: {date: 2027-01-02, digest: "3fe078ebfc0e393f"}
