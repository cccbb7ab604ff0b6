title: Gradio before 3.36.1 leaves optional fields without defaults, which pydantic 2 makes required, so events never finish
when: {gradio: "<3.36.1", pydantic: ">=2"}
breaks: main
uses: ["gradio"]
symptom:
  - "validation error for PredictBody"
  - "validation errors for PredictBody"
date: 2023-06-30
references: [https://github.com/gradio-app/gradio/issues/6301]
reproduce:
  python: "3.10"
  as_of: 2023-07-20
  with: [setuptools]
  probe: |
    import os
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    from gradio.data_classes import PredictBody
    PredictBody(data=[], event_data=None, fn_index=0, session_hash="a")
  fails: [[gradio==3.36.0, pydantic==2.0.3]]
  passes: [[gradio==3.36.1, pydantic==2.0.3], [gradio==3.36.0, pydantic==1.10.11]]
verified: {date: 2027-01-02, digest: "e72583c152168193"}
