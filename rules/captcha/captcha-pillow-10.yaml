title: captcha measures characters with textsize, which Pillow 10 removed
when: {captcha: "<0.5", pillow: ">=10"}
breaks: main
uses: [captcha.image]
symptom: "AttributeError: 'ImageDraw' object has no attribute 'textsize'"
date: 2023-07-01
references: [https://pillow.readthedocs.io/en/stable/releasenotes/10.0.0.html]
reproduce:
  python: "3.11"
  as_of: 2023-07-15
  probe: |
    from captcha.image import ImageCaptcha
    ImageCaptcha().generate("12")
  fails: [[captcha==0.4, pillow==10.0.0]]
  passes: [[captcha==0.4, pillow==9.5.0], [captcha==0.5.0, pillow==10.0.0, as_of==2023-08-01]]
verified: {date: 2027-01-02, digest: "d133efe1b75f0edd"}
