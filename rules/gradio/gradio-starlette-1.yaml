title: Gradio before 5.3 renders its page with a call that Starlette 1.0 no longer takes
when: {gradio: "<5.3", starlette: ">=1"}
breaks: main
uses: ["gradio"]
symptom: "TypeError: unhashable type: 'dict'"
date: 2026-03-22
references: [https://github.com/Kludex/starlette/releases]
reproduce:
  python: "3.10"
  as_of: 2026-03-24
  with: [huggingface-hub==0.36.0, pydantic==2.10.6]
  probe: |
    import os
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    import gradio as gr
    from fastapi import FastAPI
    from fastapi.testclient import TestClient
    demo = gr.Interface(lambda text: text, gr.Textbox(), gr.Textbox())
    TestClient(gr.mount_gradio_app(FastAPI(), demo, path="/demo")).get("/demo/").raise_for_status()
  fails: [[gradio==5.1.0, starlette==1.0.0]]
  passes: [[gradio==5.3.0], [gradio==5.1.0, starlette==0.52.1]]
verified: {date: 2027-01-02, digest: "6a47a0d3dbd8c35d"}
