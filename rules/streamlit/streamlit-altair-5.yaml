title: Streamlit before 1.20 imports altair.vegalite.v4, which Altair 5 removed
when: {streamlit: ">=0.85,<1.20", altair: ">=5"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'altair.vegalite.v4'"
date: 2023-05-09
references: [https://github.com/hayabhay/frogbase/issues/49]
reproduce:
  python: "3.9"
  as_of: 2023-05-23
  with: [protobuf==3.20.3, setuptools]
  probe: import streamlit
  fails: [[streamlit==1.19.0, altair==5.0.0]]
  passes: [[streamlit==0.84.2, altair==5.0.0], [streamlit==1.20.0], [streamlit==1.19.0, altair==4.2.2]]
verified: {date: 2027-01-02, digest: "3ca1b340855e9eaa"}
