title: Scanpy subclasses Axes with a metaclass that conflicts with Matplotlib 3.7's
when: {scanpy: ">=1.5,<1.9.2", matplotlib: ">=3.7"}
breaks: import
symptom: "TypeError: metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of the"
date: 2023-02-13
references: [https://github.com/scverse/scanpy/issues/2411]
reproduce:
  python: "3.9"
  as_of: 2023-02-27
  probe: import scanpy
  fails: [[scanpy==1.9.1, matplotlib==3.7.0], [scanpy==1.5.0, matplotlib==3.7.0]]
  passes: [[scanpy==1.9.1, matplotlib==3.6.3], [scanpy==1.9.2, matplotlib==3.7.0], [scanpy==1.4.3, matplotlib==3.7.0]]
verified: {date: 2027-01-02, digest: "0a867df811921f78"}
