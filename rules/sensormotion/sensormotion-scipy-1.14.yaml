title: sensormotion imports simps and trapz, which SciPy 1.14 removed
when: {sensormotion: "<1.1.5", scipy: ">=1.14"}
breaks: import
symptom: "ImportError: cannot import name 'simps' from 'scipy.integrate'"
date: 2024-06-24
references: [https://github.com/thesimonho/sensormotion/issues/13]
reproduce:
  python: "3.11"
  as_of: 2024-07-08
  probe: import sensormotion
  fails: [[sensormotion==1.1.4, scipy==1.14.0]]
  passes: [[sensormotion==1.1.4, scipy==1.13.1], [sensormotion==1.1.5, scipy==1.14.0, as_of==2024-10-21]]
verified: {date: 2027-01-02, digest: "58523fd6973ea57a"}
