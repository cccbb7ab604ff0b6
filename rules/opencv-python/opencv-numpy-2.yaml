title: OpenCV wheels built against NumPy 1 cannot load under NumPy 2
when:
  opencv-python | opencv-python-headless | opencv-contrib-python | opencv-contrib-python-headless: "<4.10.0.84"
  numpy: ">=2"
breaks: import
symptom:
  - "ImportError: numpy.core.multiarray failed to import"
  - "AttributeError: _ARRAY_API not found"
date: 2024-06-16
references: [https://github.com/opencv/opencv/issues/25772]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import cv2
  fails: [[opencv-python-headless==4.10.0.82, numpy==2.0.0]]
  passes: [[opencv-python-headless==4.10.0.82, numpy==1.26.4], [opencv-python-headless==4.10.0.84, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "4e0eb3b7f4116269"}
