title: Instructor imports Mistral from the top of mistralai whenever it is installed, and 2.0 moved it
when: {instructor: ">1.0.3,<1.15.2", mistralai: ">=2"}
breaks: import
symptom: "cannot import name 'Mistral' from 'mistralai'"
date: 2026-03-10
references: [https://github.com/567-labs/instructor/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2026-04-05
  probe: import instructor
  fails:
    - [instructor==1.15.1, mistralai==2.0.0]
    - [instructor==1.4.3, mistralai==2.0.0]
  passes:
    - [instructor==1.15.3, mistralai==2.0.0, as_of==2026-06-17]
    - [instructor==1.15.1, mistralai==1.12.4]
    - [instructor==1.0.3, mistralai==2.0.0]
verified: {date: 2027-01-02, digest: "5a6aed7403c47a15"}
