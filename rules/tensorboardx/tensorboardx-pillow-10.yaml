title: tensorboardX before 2.6 resizes images with ANTIALIAS, which Pillow 10 removed
when: {tensorboardx: "<2.6", pillow: ">=10"}
breaks: feature
uses:
  - "tensorboardX .add_image"
  - "tensorboardX .add_images"
  - "tensorboardX .add_figure"
  - "tensorboardX .add_image_with_boxes"
symptom: "module 'PIL.Image' has no attribute 'ANTIALIAS'"
date: 2023-07-01
references: [https://pillow.readthedocs.io/en/stable/releasenotes/10.0.0.html]
reproduce:
  python: "3.10"
  as_of: 2023-07-03
  with: [six, protobuf==3.20.1]
  probe: |
    import numpy, tensorboardX
    tensorboardX.SummaryWriter("log").add_image("a", numpy.zeros((3, 4, 4)))
  fails: [[tensorboardx==2.5.1, pillow==10.0.0]]
  passes: [[tensorboardx==2.6, pillow==10.0.0], [tensorboardx==2.5.1, pillow==9.5.0]]
verified: {date: 2027-01-02, digest: "172da0048b75b925"}
