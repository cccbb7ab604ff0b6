title: The builds of onnxruntime share one folder, so the CPU build hides the GPU's providers
exclusive: [onnxruntime-gpu, onnxruntime]
breaks: main
uses: ["~CUDAExecutionProvider", "~TensorrtExecutionProvider"]
effect: wrong-result
symptom:
  - "CUDAExecutionProvider is missing"
  - "Specified provider 'CUDAExecutionProvider' is not in available provider names"
date: 2026-01-13
references: [https://github.com/microsoft/onnxruntime/issues/26996]
reproduce:
  python: "3.11"
  as_of: 2026-01-13
  probe: |
    import onnxruntime
    assert "CUDAExecutionProvider" in onnxruntime.get_available_providers(), "CUDAExecutionProvider is missing"
  fails: [[onnxruntime-gpu==1.23.2, onnxruntime==1.23.2]]
  passes: [[onnxruntime-gpu==1.23.2]]
verified: {date: 2027-01-02, digest: "1bc8e9ce6e7fb306"}
