title: The first ipykernel 7 releases cannot display output, such as a progress bar, from a thread
when: {ipykernel: ">=7,<7.1.0"}
breaks: feature
uses: ["threading IPython.display", "threading tqdm.notebook", "threading tqdm.auto", "concurrent.futures IPython.display", "concurrent.futures tqdm.auto", "ipyparallel"]
symptom: "LookupError: <ContextVar name='"
date: 2025-10-13
references: [https://github.com/ipython/ipykernel/issues/1450]
reproduce:
  python: "3.12"
  as_of: 2025-10-16
  probe: |
    import concurrent.futures, ipykernel.zmqshell, IPython.display
    from jupyter_client.session import Session
    shell = ipykernel.zmqshell.ZMQInteractiveShell.instance()
    shell.display_pub.session = Session()
    shell.display_pub.session.send = lambda *args, **kwargs: None
    concurrent.futures.ThreadPoolExecutor().submit(IPython.display.display, "text").result()
  fails: [[ipykernel==7.0.0], [ipykernel==7.0.1]]
  passes: [[ipykernel==6.31.0, as_of==2025-10-20], [ipykernel==7.1.0, as_of==2025-10-27]]
verified: {date: 2027-01-02, digest: "b18b540942224a73"}
