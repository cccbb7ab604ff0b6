title: pdfminer and pdfminer3k overwrite the modules of pdfminer.six
exclusive: [pdfminer-six, pdfminer, pdfminer3k]
breaks: main
uses: [pdfminer, pdfplumber, camelot]
symptom: "ImportError: cannot import name '...' from 'pdfminer."
date: 2019-11-25
references: [https://github.com/pdfminer/pdfminer.six/issues/870, https://github.com/jsvine/pdfplumber/issues/409]
reproduce:
  python: "3.11"
  as_of: 2024-12-01
  probe: from pdfminer.high_level import extract_text
  fails: [[pdfminer-six==20240706, pdfminer==20191125], [pdfminer-six==20240706, pdfminer3k==1.3.4]]
  passes: [[pdfminer-six==20240706]]
verified: {date: 2027-01-02, digest: "508ef84ce08619f0"}
