title: The distribution docx is for Python 2 only, and is often installed in place of python-docx
when: {docx: "*", python-docx: absent}
breaks: import
symptom: "No module named 'exceptions'"
date: 2014-02-06
references: [https://github.com/python-openxml/python-docx/issues/1230]
advice: Uninstall docx, and install python-docx.
fixes: [["python-docx"]]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: import docx
  fails: [[docx==0.2.4]]
  passes: [[docx==0.2.4, python-docx==1.1.2]]
verified: {date: 2027-01-02, digest: "c270ab9bc9a773b8"}
