title: Streamlit 1.57 to 1.61 builds a GZipResponder without the argument that Starlette 1.4.0 demands
when: {streamlit: ">=1.57,<1.61.1", starlette: "==1.4.0"}
breaks: main
uses: ["streamlit"]
symptom: "GZipResponder.__init__() missing 1 required keyword-only argument: 'thread_minimum_size'"
date: 2026-08-05
references: [https://github.com/Kludex/starlette/issues/3414, https://github.com/streamlit/streamlit/pull/16344]
reproduce:
  python: "3.11"
  as_of: 2026-08-06
  with: [httpx]
  probe: |
    import asyncio, httpx, importlib.util
    if importlib.util.find_spec("starlette"):  # Tornado serves before 1.57
        from starlette.responses import Response
        from streamlit.web.server.starlette.starlette_gzip_middleware import MediaAwareGZipMiddleware
        transport = httpx.ASGITransport(MediaAwareGZipMiddleware(Response("a")))
        asyncio.run(httpx.AsyncClient(transport=transport).get("http://localhost/"))
  fails: [[streamlit==1.61.0, starlette==1.4.0]]
  passes: [[streamlit==1.61.0, starlette==1.4.1], [streamlit==1.61.1], [streamlit==1.56.0]]
verified: {date: 2027-01-02, digest: "8ead3e8b66b39355"}
