title: FastHTML before 0.13 passes on_startup, which Starlette 1 removed
when: {python-fasthtml: "<0.13.0", starlette: ">=1.0.0"}
breaks: main
uses: [fasthtml]
symptom: "TypeError: Starlette.__init__() got an unexpected keyword argument 'on_startup'"
date: 2026-03-22
references: [https://github.com/AnswerDotAI/fasthtml/issues/847]
reproduce:
  python: "3.12"
  as_of: 2026-03-23
  probe: |
    from fasthtml.common import P, fast_app
    from starlette.testclient import TestClient
    app, rt = fast_app()
    @rt("/")
    def get():
        return P("hello")
    assert "hello" in TestClient(app).get("/").text
  fails:
    - [python-fasthtml==0.12.36, starlette==1.0.0]
    - [python-fasthtml==0.12.50, starlette==1.0.0]
    - [python-fasthtml==0.12.50, starlette==1.11.2, as_of==2026-12-19]
  passes:
    - [python-fasthtml==0.13.0, starlette==1.0.0]
    - [python-fasthtml==0.12.50, starlette==0.52.1]
verified: {date: 2027-01-02, digest: "f6029ef86e26fc9d"}
