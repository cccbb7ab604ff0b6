title: The OpenCV distributions all install cv2, so each overwrites the one before it
exclusive: [opencv-contrib-python, opencv-contrib-python-headless, opencv-python, opencv-python-headless]
breaks: feature
uses:
  - cv2.ximgproc
  - cv2.xfeatures2d
  - cv2.xphoto
  - cv2.face
  - cv2.legacy
  - cv2.bgsegm
  - cv2.img_hash
  - cv2.optflow
  - cv2.saliency
  - cv2.dnn_superres
  - cv2.wechat_qrcode
  - cv2.TrackerCSRT_create
  - cv2.TrackerKCF_create
  - cv2.imshow
  - cv2.namedWindow
symptom:
  - "AttributeError: module 'cv2...' has no attribute"
  - "The function is not implemented. Rebuild the library with"
date: 2018-01-01
references: [https://github.com/opencv/opencv_contrib/issues/3147, https://github.com/opencv/opencv-python/issues/867]
advice: Uninstall all of them, then install one. Removing only one deletes files that the other needs.
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import cv2
    cv2.ximgproc.thinning
  fails: [[opencv-contrib-python-headless==4.10.0.84, opencv-python-headless==4.10.0.84]]
  passes: [[opencv-contrib-python-headless==4.10.0.84]]
verified: {date: 2027-01-02, digest: "23e29a2b4933d8d8"}
