title: Twine before 6.1 cannot read packages of metadata version 2.3 with pkginfo before 1.10
when: {twine: "<6.1", pkginfo: "<1.10"}
breaks: main
uses: [twine, "~twine"]
symptom: "Metadata is missing required fields: Name, Version"
date: 2024-02-11
references: [https://github.com/pypa/twine/issues/1070]
reproduce:
  python: "3.11"
  as_of: 2024-04-01
  probe: |
    import zipfile
    from twine.package import PackageFile
    with zipfile.ZipFile("a-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("a-1.dist-info/METADATA", "Metadata-Version: 2.3\nName: a\nVersion: 1\n")
    PackageFile.from_filename("a-1-py3-none-any.whl", None)
  fails:
    - [twine==3.8.0, pkginfo==1.9.6]
    - [twine==6.0.1, pkginfo==1.9.6, as_of==2024-12-01]
    - [twine==5.0.0, pkginfo==1.8.1]
    - [twine==5.0.0, pkginfo==1.9.6]
  passes:
    - [twine==6.1.0, pkginfo==1.9.6, as_of==2025-01-21]
    - [twine==5.0.0, pkginfo==1.10.0]
verified: {date: 2027-01-02, digest: "b452d3315f25cdb5"}
