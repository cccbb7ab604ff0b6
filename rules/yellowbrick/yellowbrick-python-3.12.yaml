title: Yellowbrick imports distutils, which Python 3.12 removed
when: {yellowbrick: "*", python: ">=3.12", setuptools: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://github.com/DistrictDataLabs/yellowbrick/issues/1330]
reproduce:
  python: "3.12"
  as_of: 2023-10-16
  with: [setuptools]
  probe: import yellowbrick
  fails: [[yellowbrick==1.5, python==3.12, no setuptools]]
  passes: [[yellowbrick==1.5, python==3.11, no setuptools], [yellowbrick==1.5, python==3.12]]
verified: {date: 2027-01-02, digest: "f9eb11b5825d2acc"}
