title: twine from 6.1 and before 7.0 rejects metadata 2.4 when packaging before 24.2 is installed
when: {twine: ">=6.1,<7", packaging: "<24.2"}
breaks: main
uses: [twine]
symptom: "Invalid distribution metadata"
date: 2025-01-21
references: [https://github.com/pypa/twine/pull/1217]
reproduce:
  python: "3.11"
  as_of: 2025-01-23
  probe: |
    import zipfile
    from twine.package import PackageFile
    with zipfile.ZipFile("a-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("a-1.dist-info/METADATA", "Metadata-Version: 2.4\nName: a\nVersion: 1\nLicense-File: LICENSE\n")
    PackageFile.from_filename("a-1-py3-none-any.whl", None)
  fails: [[twine==6.1.0, packaging==24.1], [twine==6.2.0, packaging==24.1, as_of==2025-09-06]]
  passes: [[twine==7.0.0, as_of==2026-07-29], [twine==6.0.1, packaging==24.1], [twine==6.1.0, packaging==24.2]]
verified: {date: 2027-01-02, digest: "5b247d6249257be6"}
