title: python-barcode measures text with getsize, which Pillow 10 removed
when: {python-barcode: "<0.15.1", pillow: ">=10"}
breaks: feature
uses: [barcode.writer.ImageWriter]
symptom: "AttributeError: 'FreeTypeFont' object has no attribute 'getsize'"
date: 2023-07-01
references: [https://github.com/WhyNotHugo/python-barcode/issues/205]
reproduce:
  python: "3.11"
  as_of: 2023-07-15
  probe: |
    from barcode import EAN13
    from barcode.writer import ImageWriter
    EAN13("123456789012", writer=ImageWriter()).render()
  fails: [[python-barcode==0.14.0, pillow==10.0.0]]
  passes: [[python-barcode==0.14.0, pillow==9.5.0], [python-barcode==0.15.1, pillow==10.0.0]]
verified: {date: 2027-01-02, digest: "93b679c284a4129a"}
