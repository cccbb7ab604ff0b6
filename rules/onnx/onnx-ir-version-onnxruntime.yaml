# VERSION_TABLE in onnx/helper.py gives IR 9 to onnx 1.14 and 1.15, and IR 10 to 1.16 and 1.17.
title: onnx stamps new models with an IR version that older onnxruntime cannot load
pairs:
  packages: [onnx, onnxruntime]
  rows:
    "==1.14.*": ">=1.15"
    "==1.15.*": ">=1.15"
    "==1.16.*": ">=1.18"
    "==1.17.*": ">=1.18"
    "==1.18.*": ">=1.23"
    "==1.19.*": ">=1.24"
    "==1.20.*": ">=1.24"
breaks: feature
uses: ["onnx.helper.make_model onnxruntime"]
symptom: "Unsupported model IR version: ..., max supported IR version:"
date: 2025-05-12
references:
  - https://github.com/tenstorrent/tt-torch/issues/761
  - https://github.com/microsoft/onnxruntime/issues/20559
  - https://github.com/microsoft/onnxruntime/issues/15874
advice: Or pass an older ir_version to make_model.
reproduce:
  python: "3.11"
  as_of: 2026-03-01
  with: [numpy==1.26.4]
  probe: |
    import onnxruntime
    from onnx import TensorProto, helper
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [2]) for name in "xy")
    graph = helper.make_graph([helper.make_node("Relu", ["x"], ["y"])], "net", [x], [y])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])
    onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
  fails:
    - [onnx==1.14.1, onnxruntime==1.14.1, python==3.10]
    - [onnx==1.17.0, onnxruntime==1.17.3]
    - [onnx==1.18.0, onnxruntime==1.22.1]
    - [onnx==1.19.0, onnxruntime==1.23.2]
    - [onnx==1.20.0, onnxruntime==1.23.2]
  passes:
    - [onnx==1.14.1, onnxruntime==1.15.0, python==3.10]
    - [onnx==1.17.0, onnxruntime==1.18.0]
    - [onnx==1.18.0, onnxruntime==1.23.0]
    - [onnx==1.20.0, onnxruntime==1.24.1]
verified: {date: 2027-01-02, digest: "277e6f952916b513"}
