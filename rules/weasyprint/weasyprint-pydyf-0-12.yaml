title: WeasyPrint before 63 calls Stream.transform, which pydyf 0.12 removed
when: {weasyprint: "<63", pydyf: ">=0.12"}
breaks: main
uses: ["weasyprint .write_pdf"]
symptom: "AttributeError: 'super' object has no attribute 'transform'"
date: 2025-12-02
references: [https://github.com/Kozea/WeasyPrint/issues/2620]
reproduce:
  python: "3.11"
  as_of: 2025-12-31
  probe: |
    import weasyprint
    weasyprint.HTML(string="<p>Text</p>").write_pdf()
  fails: [[weasyprint==62.3, pydyf==0.12.0]]
  passes: [[weasyprint==62.3, pydyf==0.11.0], [weasyprint==63.1, pydyf==0.12.0]]
verified: {date: 2027-01-02, digest: "65de471b61cc77bb"}
