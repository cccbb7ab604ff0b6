title: nbconvert refers to a heading rule by the misspelt name that mistune 3.1 corrected
when: {nbconvert: "<7.16.5", mistune: ">=3.1"}
breaks: main
uses: ["nbconvert"]
symptom: "'MathBlockParser' object has no attribute 'parse_axt_heading'"
date: 2024-12-30
references: [https://github.com/jupyter/nbconvert/issues/2198]
reproduce:
  python: "3.11"
  as_of: 2025-01-02
  probe: |
    from nbconvert.filters import markdown2html
    markdown2html("# Title")
  fails:
    - [nbconvert==7.16.4, mistune==3.1.0]
    - [nbconvert==7.11.0, mistune==3.1.0]
    - [nbconvert==7.16.4, mistune==3.4.0, as_of==2026-10-19]
  passes: [[nbconvert==7.16.5, mistune==3.1.0], [nbconvert==7.16.4, mistune==3.0.2]]
verified: {date: 2027-01-02, digest: "1ad9064efa7efecd"}
