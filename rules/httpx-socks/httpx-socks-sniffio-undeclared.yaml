title: httpx-socks before 0.11 imports sniffio without requiring it
when: {httpx-socks: ">=0.10.0,<0.11", sniffio: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'sniffio'"
date: 2025-11-28
references: [https://github.com/romis2012/httpx-socks/issues/30]
reproduce:
  python: "3.12"
  as_of: 2025-12-10
  probe: import httpx_socks
  fails:
    - [httpx-socks==0.10.1]
    - [httpx-socks==0.10.0]
  passes:
    - [httpx-socks==0.11.0]
    - [httpx-socks==0.10.1, sniffio==1.3.1]
    - [httpx-socks==0.9.2]
verified: {date: 2027-01-02, digest: "bb84bb2e13c7709f"}
