title: nbconvert before 7.16.5 names a Markdown rule that Mistune 3.1 renamed
when: {nbconvert: "<7.16.5", mistune: ">=3.1"}
breaks: main
uses: [nbconvert, "~nbconvert"]
symptom: "AttributeError: 'MathBlockParser' object has no attribute 'parse_axt_heading'"
date: 2024-12-30
references: [https://github.com/jupyter/nbconvert/issues/2198]
reproduce:
  python: "3.11"
  as_of: 2025-01-01
  probe: |
    from nbconvert.filters.markdown_mistune import markdown2html_mistune
    markdown2html_mistune("# Title")
  fails:
    - [nbconvert==7.7.0, mistune==3.1.0]
    - [nbconvert==7.16.4, mistune==3.1.0]
    - [nbconvert==7.16.4, mistune==3.4.0, as_of==2026-10-19]
  passes:
    - [nbconvert==7.16.5, mistune==3.1.0, as_of==2025-01-02]
    - [nbconvert==7.16.4, mistune==3.0.2]
verified: {date: 2027-01-02, digest: "6ccec9c8b5de7552"}
