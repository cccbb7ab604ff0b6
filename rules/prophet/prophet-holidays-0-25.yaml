title: Prophet before 1.1.3 subclasses a country that holidays 0.25 turned into a lazy loader
when: {prophet: "<1.1.3", holidays: ">=0.25"}
breaks: import
symptom:
  - "TypeError: object.__init__() takes exactly one argument"
  - "This is a python-holidays entity loader class"
date: 2023-05-15
references: [https://github.com/facebook/prophet/issues/2430]
reproduce:
  python: "3.10"
  as_of: 2023-05-17
  with: [setuptools]
  probe: import prophet
  fails: [[prophet==1.1.2, holidays==0.25]]
  passes: [[prophet==1.1.3, holidays==0.25], [prophet==1.1.2, holidays==0.24]]
verified: {date: 2027-01-02, digest: "c97e0efbec30809a"}
