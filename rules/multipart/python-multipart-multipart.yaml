title: python-multipart before 0.0.13 and the distribution multipart both install a module named multipart
when: {multipart: "*", python-multipart: "<0.0.13"}
breaks: main
uses: [multipart]
symptom: "AttributeError: module 'multipart' has no attribute 'parse_form_data'"
date: 2018-10-11
references: [https://github.com/Kludex/python-multipart/issues/16]
fixes: [["python-multipart>=0.0.18"]]
reproduce:
  python: "3.11"
  as_of: 2024-12-01
  probe: |
    import multipart
    multipart.parse_form_data
  fails: [[multipart==1.1.0, python-multipart==0.0.12], [multipart==2.0.2, python-multipart==0.0.12]]
  passes: [[multipart==1.1.0, python-multipart==0.0.13]]
verified: {date: 2027-01-02, digest: "363df05d88f8c383"}
