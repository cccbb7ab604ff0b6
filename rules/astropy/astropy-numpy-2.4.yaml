title: astropy.units wraps np.in1d, which NumPy 2.4 removed
when: {astropy: "<7.2", numpy: ">=2.4"}
breaks: main
uses:
  - astropy.units
  - astropy.table
  - astropy.coordinates
  - astropy.time
  - astropy.constants
  - astropy.io
  - astropy.wcs
  - astropy.cosmology
  - astropy.modeling
  - astropy.stats
  - astropy.visualization
symptom: "AttributeError: module 'numpy' has no attribute 'in1d'"
date: 2026-01-10
references: [https://github.com/astropy/astropy/issues/19273]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: import astropy.units
  fails: [[astropy==7.1.1, numpy==2.4.1]]
  passes: [[astropy==7.1.1, numpy==2.3.5], [astropy==7.2.0, numpy==2.4.1]]
verified: {date: 2027-01-02, digest: "ce4b629926c8cd8b"}
