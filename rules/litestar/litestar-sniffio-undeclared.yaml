title: Litestar before 2.19 imports sniffio without requiring it, and AnyIO 4.12 no longer brings it in
when: {litestar: ">=2.5,<2.19", sniffio: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'sniffio'"
date: 2025-11-28
references: [https://github.com/litestar-org/litestar/issues/4505]
reproduce:
  python: "3.12"
  as_of: 2026-01-15
  probe: import litestar
  fails: [[litestar==2.14.0], [litestar==2.18.0], [litestar==2.5.0]]
  passes: [[litestar==2.19.0], [litestar==2.4.5], [litestar==2.14.0, sniffio==1.3.1]]
verified: {date: 2027-01-02, digest: "409f2c6c4b1540c5"}
