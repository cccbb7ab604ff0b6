title: flake8-quotes before 3.3.2 declares an option in a way that flake8 6 refuses, so flake8 cannot start
when: {flake8-quotes: "<3.3.2", flake8: ">=6"}
breaks: main
uses: [flake8]
symptom: "ValueError: 'choice' is not callable"
date: 2022-11-23
references: [https://github.com/zheller/flake8-quotes/pull/111]
reproduce:
  python: "3.10"
  as_of: 2022-11-25
  probe: |
    from flake8.api.legacy import get_style_guide
    get_style_guide()
  fails: [[flake8-quotes==3.3.0, flake8==6.0.0], [flake8-quotes==3.3.1, flake8==6.0.0]]
  passes: [[flake8-quotes==3.3.2, flake8==6.0.0, as_of==2022-12-21], [flake8-quotes==3.3.0, flake8==5.0.4]]
verified: {date: 2027-01-02, digest: "bcfb2d81fab1b1b8"}
