title: pdf2docx before 0.5.9 calls Rect.get_area, which PyMuPDF 1.26.5 lacks
when: {pdf2docx: "<0.5.9", pymupdf: ">=1.26.5,<1.26.6"}
breaks: main
uses: [pdf2docx]
symptom: "AttributeError: 'Rect' object has no attribute 'get_area'"
date: 2025-10-10
references: [https://github.com/ArtifexSoftware/pdf2docx/issues/357]
reproduce:
  python: "3.12"
  as_of: 2025-10-24
  probe: |
    import fitz, pdf2docx
    document = fitz.open()
    document.new_page().insert_text((72, 72), "Text")
    document.save("page.pdf")
    pdf2docx.Converter("page.pdf").convert("page.docx")
  fails: [[pdf2docx==0.5.8, pymupdf==1.26.5]]
  passes:
    - [pdf2docx==0.5.8, pymupdf==1.26.4]
    - [pdf2docx==0.5.8, pymupdf==1.26.6, as_of==2025-11-08]
    - [pdf2docx==0.5.9, as_of==2026-02-14]
verified: {date: 2027-01-02, digest: "b3af5cf76b83358c"}
