title: ddddocr resizes with Image.ANTIALIAS, which Pillow 10 removed
when: {ddddocr: "<1.4.10", pillow: ">=10"}
breaks: main
uses: ["ddddocr .classification"]
symptom: "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
date: 2023-07-01
references: [https://github.com/sml2h3/ddddocr/pull/126]
reproduce:
  python: "3.10"
  as_of: 2023-07-15
  probe: |
    import io, ddddocr
    from PIL import Image
    picture = io.BytesIO()
    Image.new("RGB", (64, 32)).save(picture, "png")
    ddddocr.DdddOcr(show_ad=False).classification(picture.getvalue())
  fails: [[ddddocr==1.4.9, pillow==10.0.0, as_of==2023-12-02]]
  passes: [[ddddocr==1.4.7, pillow==9.5.0], [ddddocr==1.4.10, pillow==10.0.0, as_of==2023-12-09]]
verified: {date: 2027-01-02, digest: "4897d25d9f414b59"}
