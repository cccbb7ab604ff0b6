title: The Linux wheel of xmlsec 1.3.14 bundles an older libxml2 than those of lxml from 5.4
when: {xmlsec: "==1.3.14", lxml: ">=5.4"}
platform: [linux]
breaks: import
symptom: "lxml & xmlsec libxml2 library version mismatch"
date: 2025-04-23
references: [https://github.com/xmlsec/python-xmlsec/issues/352, https://github.com/xmlsec/python-xmlsec/issues/316]
fixes: [["lxml<5.4"], ["xmlsec>=1.3.16", "lxml>=6"]]
reproduce:
  python: "3.12"
  as_of: 2025-05-01
  probe: import xmlsec
  fails: [[xmlsec==1.3.14, lxml==5.4.0], [xmlsec==1.3.14, lxml==6.0.2]]
  passes: [[xmlsec==1.3.14, lxml==5.3.2], [xmlsec==1.3.16, lxml==6.0.2]]
verified: {date: 2027-01-02, digest: "52a21fab590bb207"}
