title: WTForms-Alchemy before 0.18 imports wtforms.compat, which WTForms 3 removed
when: {wtforms-alchemy: "<0.18", wtforms: ">=3"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'wtforms.compat'"
date: 2021-11-07
references: [https://github.com/kvesteri/wtforms-alchemy/issues/158]
reproduce:
  python: "3.9"
  as_of: 2021-11-12
  probe: |
    import wtforms_alchemy
  fails:
    - [wtforms-alchemy==0.15.0, wtforms==3.0.0]
    - [wtforms-alchemy==0.17.0, wtforms==3.0.0]
    - [wtforms-alchemy==0.17.0, wtforms==3.2.1, as_of==2024-10-21]
  passes:
    - [wtforms-alchemy==0.18.0, wtforms==3.0.0, as_of==2021-12-21]
    - [wtforms-alchemy==0.17.0, wtforms==2.3.3]
verified: {date: 2027-01-02, digest: "ab16dc882c5626b5"}
