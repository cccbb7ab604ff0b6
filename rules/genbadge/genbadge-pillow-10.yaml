title: genbadge measures text with getsize, which Pillow 10 removed
when: {genbadge: "<1.1.1", pillow: ">=10"}
breaks: main
uses: [genbadge]
symptom: "AttributeError: 'FreeTypeFont' object has no attribute 'getsize'"
date: 2023-07-01
references: [https://github.com/smarie/python-genbadge/issues/31]
reproduce:
  python: "3.11"
  as_of: 2023-07-15
  with: [setuptools<81]
  probe: |
    from genbadge import Badge
    Badge(left_txt="tests", right_txt="ok", color="green").as_svg(use_shields=False)
  fails: [[genbadge==1.1.0, pillow==10.0.0]]
  passes: [[genbadge==1.1.0, pillow==9.5.0], [genbadge==1.1.1, pillow==10.0.0, as_of==2023-11-13]]
verified: {date: 2027-01-02, digest: "73d2192e2519e14a"}
