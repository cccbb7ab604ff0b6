title: The streamlit command calls click.get_os_args, which Click 8.1 removed
when: {streamlit: "<1.8.1", click: ">=8.1"}
breaks: main
uses: ["streamlit"]
symptom: "AttributeError: module 'click' has no attribute 'get_os_args'"
date: 2022-03-28
references: [https://github.com/streamlit/streamlit/issues/4555]
reproduce:
  python: "3.9"
  as_of: 2022-03-31
  probe: |
    import streamlit.bootstrap, streamlit.cli
    streamlit.bootstrap.run = lambda *args, **kwargs: None
    open("app.py", "w").close()
    streamlit.cli.main(["run", "app.py", "--server.headless=true"])
  fails: [[streamlit==1.8.0, click==8.1.0], [streamlit==1.4.0, click==8.1.0]]
  passes: [[streamlit==1.8.1], [streamlit==1.8.0, click==8.0.4]]
verified: {date: 2027-01-02, digest: "6b03c619c5edf2e3"}
