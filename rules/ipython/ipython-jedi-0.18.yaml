title: IPython's tab completion calls an interface that Jedi 0.18 removed
when: {ipython: "<7.20", jedi: ">=0.18"}
breaks: feature
uses: [IPython.embed, IPython.core.completer, IPython.start_ipython, "IPython .Completer"]
symptom: "TypeError: __init__() got an unexpected keyword argument 'column'"
date: 2020-12-25
references: [https://github.com/conda-forge/ipython-feedstock/issues/127]
reproduce:
  python: "3.8"
  as_of: 2021-01-08
  probe: |
    from IPython.core.completer import provisionalcompleter
    from IPython.core.interactiveshell import InteractiveShell
    with provisionalcompleter():
        list(InteractiveShell.instance().Completer.completions("str.up", 6))
  fails: [[ipython==7.19.0, jedi==0.18.0]]
  passes: [[ipython==7.19.0, jedi==0.17.2], [ipython==7.20.0, jedi==0.18.0, as_of==2021-02-04]]
verified: {date: 2027-01-02, digest: "17d55ee44c29b021"}
