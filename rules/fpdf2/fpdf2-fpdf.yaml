title: fpdf and fpdf2 both install the fpdf package, and overwrite each other
exclusive: [fpdf2, fpdf]
breaks: main
uses: [fpdf]
symptom: ["TypeError: ...cell() got an unexpected keyword argument", "ImportError: cannot import name '...' from 'fpdf'"]
date: 2020-12-01
references: [https://github.com/py-pdf/fpdf2/issues/925, https://github.com/py-pdf/fpdf2/pull/1042]
reproduce:
  python: "3.12"
  as_of: 2024-12-01
  probe: from fpdf import FPDF, XPos
  fails: [[fpdf2==2.8.1, fpdf==1.7.2]]
  passes: [[fpdf2==2.8.1]]
verified: {date: 2027-01-02, digest: "de0edcb72db3d725"}
