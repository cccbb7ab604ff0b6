title: sphinx-tabs before 3.5 expects a backrefs attribute that docutils 0.22 no longer gives every node
when: {sphinx-tabs: "<3.5", docutils: ">=0.22"}
breaks: main
uses: ["~sphinx_tabs"]
symptom: "KeyError: 'backrefs'"
date: 2025-07-29
references:
  - https://github.com/executablebooks/sphinx-tabs/issues/206
  - https://github.com/databricks-solutions/lakeflow_framework/pull/72
reproduce:
  python: "3.12"
  as_of: 2026-01-01
  with: [sphinx==9.0.4]
  probe: |
    from pathlib import Path
    from sphinx.cmd.build import main
    Path("conf.py").write_text("extensions = ['sphinx_tabs.tabs']")
    Path("index.rst").write_text("Demo\n====\n\n.. tabs::\n\n   .. tab:: One\n\n      Text\n")
    raise SystemExit(main(["-qT", ".", "out"]))
  fails: [[sphinx-tabs==3.4.7, docutils==0.22]]
  passes: [[sphinx-tabs==3.5.0, docutils==0.22, as_of==2026-03-05], [sphinx-tabs==3.4.7, docutils==0.21.2]]
verified: {date: 2027-01-02, digest: "b507b4d7d6f4528e"}
