title: The extension manager of JupyterLab 4.1 to 4.3.1 passes proxies, which httpx 0.28 removed
when: {jupyterlab: [">=4.1,<4.2.7", ">=4.3,<4.3.2"], httpx: ">=0.28"}
breaks: feature
uses: ["jupyterlab.extensions"]
symptom: "AsyncClient.__init__() got an unexpected keyword argument 'proxies'"
date: 2024-11-28
references: [https://github.com/jupyterlab/jupyterlab/issues/17012]
advice: JupyterLab still starts, with a read-only extension manager.
reproduce:
  python: "3.11"
  as_of: 2024-11-30
  probe: |
    from jupyterlab.extensions import get_pypi_manager
    get_pypi_manager()
  fails: [[jupyterlab==4.3.1, httpx==0.28.0]]
  passes:
    - [jupyterlab==4.0.13, httpx==0.28.0]
    - [jupyterlab==4.2.7, httpx==0.28.0, as_of==2025-01-10]
    - [jupyterlab==4.2.7, httpx==0.28.0, as_of==2025-01-10]
    - [jupyterlab==4.3.2, httpx==0.28.0, as_of==2024-12-05]
    - [jupyterlab==4.3.1, httpx==0.27.2]
verified: {date: 2027-01-02, digest: "127f2fdc3193966d"}
