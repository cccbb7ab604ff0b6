title: Gradio 4 before 4.44 puts a Request in a model whose fields FastAPI 0.113 rebuilds, so every event fails
when: {gradio: ">=4,<4.44", fastapi: ">=0.113"}
breaks: main
uses: ["gradio"]
symptom: "Unable to generate pydantic-core schema for <class 'starlette.requests.Request'>"
date: 2024-09-05
references: [https://github.com/gradio-app/gradio/issues/9275, https://github.com/fastapi/fastapi/issues/12133]
reproduce:
  python: "3.11"
  as_of: 2024-09-10
  probe: |
    import gradio
    from fastapi.testclient import TestClient
    demo = gradio.Interface(str.upper, "text", "text", analytics_enabled=False)
    TestClient(gradio.routes.App.create_app(demo)).post("/api/predict", json={"data": ["a"], "fn_index": 0})
  fails: [[gradio==4.42.0, fastapi==0.113.0]]
  passes: [[gradio==4.42.0, fastapi==0.112.2], [gradio==4.44.0, fastapi==0.113.0], [gradio==3.50.2, fastapi==0.113.0]]
verified: {date: 2027-01-02, digest: "f08dcf09a94e6c32"}
