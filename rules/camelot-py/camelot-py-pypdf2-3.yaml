title: Camelot opens files with PdfFileReader, which PyPDF2 3 removed
when: {camelot-py: "<0.11", pypdf2: ">=3"}
breaks: main
uses: [camelot.read_pdf]
symptom: "DeprecationError: PdfFileReader is deprecated and was removed in PyPDF2 3.0.0. Use PdfReader instead"
date: 2022-12-22
references: [https://github.com/camelot-dev/camelot/issues/339]
reproduce:
  python: "3.10"
  as_of: 2023-01-05
  with: [opencv-python-headless, fpdf2]
  probe: |
    import camelot, fpdf
    pdf = fpdf.FPDF()
    pdf.add_page()
    pdf.output("page.pdf")
    camelot.read_pdf("page.pdf", flavor="stream")
  fails: [[camelot-py==0.10.1, pypdf2==3.0.0]]
  passes: [[camelot-py==0.10.1, pypdf2==2.12.1], [camelot-py==0.11.0, pypdf2==3.0.0, as_of==2023-03-01]]
verified: {date: 2027-01-02, digest: "df43bcd4393bfd03"}
