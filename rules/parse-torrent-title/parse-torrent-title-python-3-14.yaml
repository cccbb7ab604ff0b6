title: parse-torrent-title before 2.8.2 calls pkgutil.find_loader, which Python 3.14 removed
when: {parse-torrent-title: "<2.8.2", python: ">=3.14"}
breaks: import
symptom: "AttributeError: module 'pkgutil' has no attribute 'find_loader'"
date: 2025-10-07
references: [https://github.com/platelminto/parse-torrent-title/issues/72]
reproduce:
  python: "3.14"
  as_of: 2026-04-16
  probe: |
    import PTN
  fails:
    - [parse-torrent-title==2.8.1]
    - [parse-torrent-title==2.5]
  passes:
    - [parse-torrent-title==2.8.2]
    - [parse-torrent-title==2.8.1, python==3.13]
verified: {date: 2027-01-02, digest: "10f267350e115892"}
