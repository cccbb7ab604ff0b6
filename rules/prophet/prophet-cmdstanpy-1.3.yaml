title: Prophet's bundled CmdStan lacks the makefile that CmdStanPy 1.3 looks for
when: {prophet: "<1.2.1", cmdstanpy: ">=1.3"}
breaks: main
uses: [prophet.Prophet]
symptom: "AttributeError: 'Prophet' object has no attribute 'stan_backend'"
date: 2025-10-20
references: [https://github.com/facebook/prophet/issues/2697, https://github.com/stan-dev/cmdstanpy/issues/819]
reproduce:
  python: "3.12"
  as_of: 2025-11-03
  probe: |
    from prophet import Prophet
    Prophet()
  fails: [[prophet==1.2.0, cmdstanpy==1.3.0]]
  passes: [[prophet==1.1.7, cmdstanpy==1.2.5], [prophet==1.2.1, cmdstanpy==1.3.0]]
verified: {date: 2027-01-02, digest: "9a0e36c9168aa7b4"}
