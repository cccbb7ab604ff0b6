title: Black before 22.3 imports _unicodefun, which Click 8.1 removed
when: {black: "<22.3", click: ">=8.1"}
breaks: main
uses: [black, "~black"]
symptom: "ImportError: cannot import name '_unicodefun' from 'click'"
date: 2022-03-28
references: [https://github.com/psf/black/issues/2964]
reproduce:
  python: "3.9"
  as_of: 2022-03-30
  probe: |
    import runpy, sys
    sys.argv = ["black", "--code", "x=1"]
    runpy.run_module("black", run_name="__main__")
  fails: [[black==22.1.0, click==8.1.0]]
  passes: [[black==22.3.0, click==8.1.0], [black==22.1.0, click==8.0.4]]
verified: {date: 2027-01-02, digest: "d9f467a4c5fc7beb"}
