title: xhtml2pdf up to 0.2.14 imports ShowBoundaryValue from a module that no longer has it in ReportLab 4.1
when: {xhtml2pdf: "<=0.2.14", reportlab: ">=4.1"}
breaks: main
uses: [xhtml2pdf]
symptom: "cannot import name 'ShowBoundaryValue' from 'reportlab.platypus.frames'"
date: 2024-02-08
references: [https://github.com/xhtml2pdf/xhtml2pdf/pull/754]
reproduce:
  python: "3.11"
  as_of: 2024-02-08
  probe: |
    from xhtml2pdf import pisa
  fails:
    - [xhtml2pdf==0.2.14, reportlab==4.1.0]
    - [xhtml2pdf==0.2.14, reportlab==5.2.0, as_of==2026-12-22]
  passes:
    - [xhtml2pdf==0.2.16, reportlab==4.1.0, as_of==2024-06-08]
    - [xhtml2pdf==0.2.14, reportlab==4.0.9]
verified: {date: 2027-01-02, digest: "bff4bbae20e1a5a0"}
