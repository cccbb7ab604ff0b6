title: controlnet_aux reads mediapipe.solutions as it loads, which MediaPipe 0.10.30 removed
when: {controlnet-aux: "*", mediapipe: ">=0.10.30"}
breaks: import
symptom: "module 'mediapipe' has no attribute 'solutions'"
date: 2025-12-16
references: [https://github.com/huggingface/controlnet_aux/issues/122]
advice: Uninstalling mediapipe also cures it, if faces are not needed.
reproduce:
  python: "3.11"
  as_of: 2025-12-24
  with: [torch==2.9.1, torchvision==0.24.1, jaxlib==0.6.2]
  probe: import controlnet_aux
  fails: [[controlnet-aux==0.0.10, mediapipe==0.10.30]]
  passes: [[controlnet-aux==0.0.10, mediapipe==0.10.21]]
verified: {date: 2027-01-02, digest: "374693e3713f21bf"}
