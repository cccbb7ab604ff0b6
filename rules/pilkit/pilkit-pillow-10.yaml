title: pilkit before 3.0 uses PIL.Image.ANTIALIAS, which Pillow 10 removed
when: {pilkit: "<3", pillow: ">=10"}
breaks: main
uses: [pilkit, imagekit]
symptom: "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
date: 2023-07-01
references: [https://github.com/matthewwithanm/pilkit/commit/d412239cad43]
reproduce:
  python: "3.11"
  as_of: 2023-07-03
  with: [six]
  probe: |
    from PIL import Image
    from pilkit.processors import ResizeToFill
    ResizeToFill(2, 2).process(Image.new("RGB", (4, 4)))
  fails: [[pilkit==2.0, pillow==10.0.0]]
  passes: [[pilkit==3.0, pillow==10.0.0, as_of==2023-09-29], [pilkit==2.0, pillow==9.5.0]]
verified: {date: 2027-01-02, digest: "ad3a54564108af8c"}
