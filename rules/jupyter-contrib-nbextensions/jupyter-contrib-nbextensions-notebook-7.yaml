title: The contributed notebook extensions import modules that Notebook 7 removed
when: {jupyter-contrib-nbextensions: "*", notebook: ">=7"}
breaks: main
uses: [jupyter_contrib_nbextensions, "~nbconvert"]
symptom: "ModuleNotFoundError: No module named 'notebook."
date: 2023-07-19
references: [https://github.com/ipython-contrib/jupyter_contrib_nbextensions/issues/1647]
reproduce:
  python: "3.10"
  as_of: 2023-08-02
  probe: import jupyter_contrib_nbextensions.nbconvert_support
  fails: [[jupyter-contrib-nbextensions==0.7.0, notebook==7.0.0]]
  passes: [[jupyter-contrib-nbextensions==0.7.0, notebook==6.5.7, as_of==2024-05-04]]
verified: {date: 2027-01-02, digest: "d60a0c6165788c5a"}
