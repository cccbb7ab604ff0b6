title: imageio assigns to Image.mode when it reads a 16-bit grey PNG, which Pillow 10.1 forbids
when: {imageio: ">=2.31.0,<2.31.6", pillow: ">=10.1,<10.3.0"}
breaks: feature
uses: ["imageio ~.png numpy.uint16", "skimage.io ~.png numpy.uint16"]
symptom: ["property 'mode' of 'PngImageFile' object has no setter", "AttributeError: can't set attribute 'mode'"]
date: 2023-10-15
references: [https://github.com/imageio/imageio/issues/1044]
reproduce:
  python: "3.11"
  as_of: 2023-10-18
  probe: |
    import imageio.v3, numpy
    imageio.v3.imwrite("a.png", numpy.full((4, 4), 999, numpy.uint16))
    imageio.v3.imread("a.png")
  fails:
    - [imageio==2.31.5, pillow==10.1.0]
    - [imageio==2.31.0, pillow==10.1.0]
    - [imageio==2.31.5, pillow==10.2.0, as_of==2024-01-02]
  passes:
    - [imageio==2.30.0, pillow==10.1.0]
    - [imageio==2.31.6, as_of==2023-10-23]
    - [imageio==2.31.5, pillow==10.0.1]
    - [imageio==2.31.5, pillow==10.3.0, as_of==2024-04-01]
verified: {date: 2027-01-02, digest: "8178e63407f64832"}
