title: ImageHash resizes with Image.ANTIALIAS, which Pillow 10 removed
when: {imagehash: "<4.3.1", pillow: ">=10"}
breaks: main
uses: [imagehash]
symptom: "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
date: 2023-07-01
references: [https://pillow.readthedocs.io/en/stable/releasenotes/10.0.0.html]
reproduce:
  python: "3.11"
  as_of: 2023-07-15
  probe: |
    import imagehash
    from PIL import Image
    imagehash.average_hash(Image.new("L", (9, 9)))
  fails: [[imagehash==4.2.1, pillow==10.0.0]]
  passes: [[imagehash==4.2.1, pillow==9.5.0], [imagehash==4.3.1, pillow==10.0.0]]
verified: {date: 2027-01-02, digest: "b185bd2f7f0d6a95"}
