title: unstructured 0.11.1 to 0.16.15 imports PSSyntaxError from where pdfminer.six 20250324 no longer has it
when: {unstructured: ">=0.11.1,<0.16.16", pdfminer-six: ">=20250324"}
breaks: feature
uses:
  - "unstructured.partition.pdf"
  - "unstructured.partition.pdf_image"
  - "unstructured.partition.auto ~.pdf"
  - ".UnstructuredPDFLoader"
  - "langchain_community.document_loaders.UnstructuredPDFLoader"
symptom: "cannot import name 'PSSyntaxError' from 'pdfminer.pdfparser'"
date: 2025-03-24
references:
  - https://github.com/Unstructured-IO/unstructured/issues/3982
  - https://github.com/Unstructured-IO/unstructured/pull/3974
fixes: [["pdfminer-six<20250324"], ["unstructured>=0.18"]]
reproduce:
  python: "3.11"
  as_of: 2025-04-01
  with: [pikepdf, pypdf, pillow]
  probe: |
    import importlib.util
    if importlib.util.find_spec("unstructured.partition.pdf_image"):
        import unstructured.partition.pdf_image.pdfminer_utils
  fails: [[unstructured==0.16.15, pdfminer-six==20250324]]
  passes:
    - [unstructured==0.16.16, pdfminer-six==20250324]
    - [unstructured==0.16.15, pdfminer-six==20240706]
    - [unstructured==0.11.0, pdfminer-six==20250324]
verified: {date: 2027-01-02, digest: "4a79f8f45fc89eef"}
