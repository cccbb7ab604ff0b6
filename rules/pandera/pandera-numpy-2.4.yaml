title: Pandera's Series[...] annotations cannot be turned into a dtype under NumPy 2.4
when: {pandera: "<0.27.1", numpy: ">=2.4"}
breaks: main
uses: ["pandera.typing"]
symptom: "ValueError: Could not convert pandera.typing...to a NumPy dtype"
date: 2025-12-20
references: [https://github.com/unionai-oss/pandera/issues/2192]
reproduce:
  python: "3.12"
  as_of: 2025-12-23
  with: [pandas==2.3.3]
  probe: |
    import pandas, pandera
    from pandera.typing import Series
    class Towns(pandera.DataFrameModel):
        town: Series[str]
    Towns.validate(pandas.DataFrame({"town": ["Ely"]}))
  fails:
    - [pandera==0.27.0, numpy==2.4.0]
    - [pandera==0.20.2, numpy==2.4.0]
    - [pandera==0.27.0, numpy==2.6.0, as_of==2026-12-28]
  passes: [[pandera==0.27.1, numpy==2.4.0], [pandera==0.27.0, numpy==2.3.5]]
verified: {date: 2027-01-02, digest: "92d826f040ffcf11"}
