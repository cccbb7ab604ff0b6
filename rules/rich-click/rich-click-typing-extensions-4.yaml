title: rich-click from 1.8 and before 1.8.4 imports NotRequired, which typing-extensions before 4 lacks
when: {rich-click: ">=1.8,<1.8.4", typing-extensions: "<4"}
breaks: import
symptom: "ImportError: cannot import name 'NotRequired' from 'typing_extensions'"
date: 2024-04-30
references: [https://github.com/ewels/rich-click/issues/203]
reproduce:
  python: "3.10"
  as_of: 2024-06-13
  probe: |
    import rich_click
  fails:
    - [rich-click==1.8.0, typing-extensions==3.10.0.2]
    - [rich-click==1.8.3, typing-extensions==3.10.0.2]
  passes:
    - [rich-click==1.7.4, typing-extensions==3.10.0.2]
    - [rich-click==1.8.3, typing-extensions==4.0.0]
    - [rich-click==1.8.4, as_of==2024-11-13]
verified: {date: 2027-01-02, digest: "05b70634cb2b68bf"}
