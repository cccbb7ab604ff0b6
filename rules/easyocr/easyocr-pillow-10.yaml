title: EasyOCR before 1.7.1 resizes with ANTIALIAS, which Pillow 10 removed
when: {easyocr: "<1.7.1", pillow: ">=10"}
breaks: main
uses: ["easyocr"]
symptom: "module 'PIL.Image' has no attribute 'ANTIALIAS'"
date: 2023-07-01
references: [https://pillow.readthedocs.io/en/stable/releasenotes/10.0.0.html]
reproduce:
  python: "3.10"
  as_of: 2023-09-10
  with: [torch==2.0.1, torchvision==0.15.2]
  probe: |
    import numpy
    from easyocr.utils import compute_ratio_and_resize
    compute_ratio_and_resize(numpy.zeros((4, 8), "uint8"), 8, 4, 4)
  fails: [[easyocr==1.7.0, pillow==10.0.0]]
  passes: [[easyocr==1.7.1, pillow==10.0.0], [easyocr==1.7.0, pillow==9.5.0]]
verified: {date: 2027-01-02, digest: "780725c02a26960b"}
