title: sphinx-multiversion calls Config.read with arguments that Sphinx 9 takes only by keyword
when: {sphinx-multiversion: "*", sphinx: ">=9"}
breaks: main
uses: ["~sphinx_multiversion", "sphinx_multiversion"]
symptom: "Config.read() takes 2 positional arguments but 3 were given"
date: 2025-11-30
references: [https://www.sphinx-doc.org/en/master/changes.html]
reproduce:
  python: "3.12"
  as_of: 2025-12-02
  probe: |
    from sphinx_multiversion.main import load_sphinx_config_worker
    from queue import Queue
    open("conf.py", "w").close()
    answers = Queue()
    load_sphinx_config_worker(answers, ".", {}, False)
    answer = answers.get()
    if isinstance(answer, Exception):
        raise answer
  fails: [[sphinx-multiversion==0.2.4, sphinx==9.0.0]]
  passes: [[sphinx-multiversion==0.2.4, sphinx==8.2.3]]
verified: {date: 2027-01-02, digest: "21b3f583b7dc07ce"}
