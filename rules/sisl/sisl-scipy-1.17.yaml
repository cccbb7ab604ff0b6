title: sisl imports sph_harm, which SciPy 1.17 removed
when: {sisl: "<0.16.4", scipy: ">=1.17"}
breaks: import
symptom: "ImportError: cannot import name 'sph_harm' from 'scipy.special'"
date: 2026-01-10
references: [https://github.com/zerothi/sisl/issues/970]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: import sisl
  fails: [[sisl==0.16.2, scipy==1.17.0]]
  passes: [[sisl==0.16.2, scipy==1.16.3], [sisl==0.16.4, scipy==1.17.0, as_of==2026-03-22]]
verified: {date: 2027-01-02, digest: "a8e418a4ea18168d"}
