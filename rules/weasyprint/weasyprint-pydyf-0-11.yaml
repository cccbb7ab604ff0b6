title: WeasyPrint 57 to 61 passes arguments that pydyf 0.11 no longer takes
when: {weasyprint: ">=57,<62", pydyf: ">=0.11"}
breaks: main
uses: ["weasyprint .write_pdf"]
symptom: "TypeError: PDF.__init__() takes 1 positional argument but ... were given"
date: 2024-07-12
references: [https://github.com/Kozea/WeasyPrint/issues/2620]
reproduce:
  python: "3.11"
  as_of: 2025-12-31
  probe: |
    import weasyprint
    weasyprint.HTML(string="<p>Text</p>").write_pdf()
  fails: [[weasyprint==61.2, pydyf==0.11.0], [weasyprint==57.0, pydyf==0.11.0]]
  passes: [[weasyprint==62.0, pydyf==0.11.0], [weasyprint==61.2, pydyf==0.10.0], [weasyprint==56.1, pydyf==0.11.0]]
verified: {date: 2027-01-02, digest: "783f0e31a8d1d92e"}
