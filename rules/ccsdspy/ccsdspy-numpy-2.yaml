title: ccsdspy overflows a uint8 in variable-length packets under NumPy 2's promotion rules
when: {ccsdspy: "<1.3.2", numpy: ">=2"}
breaks: feature
uses: [ccsdspy.VariableLength]
symptom: "OverflowError: Python integer 256 out of bounds for uint8"
date: 2024-06-16
references: [https://github.com/CCSDSPy/ccsdspy/issues/127]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import io
    from ccsdspy import PacketArray, VariableLength
    field = PacketArray(name="data", data_type="uint", bit_length=8, array_shape="expand")
    VariableLength([field]).load(io.BytesIO(bytes([0, 1, 192, 0, 0, 0, 5])))
  fails: [[ccsdspy==1.3.0, numpy==2.0.0]]
  passes: [[ccsdspy==1.3.0, numpy==1.26.4], [ccsdspy==1.3.2, numpy==2.0.0, as_of==2024-10-20]]
verified: {date: 2027-01-02, digest: "1f25ed4514f74a0c"}
