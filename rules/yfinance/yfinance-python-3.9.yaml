title: yfinance 0.2.59 has annotations that only Python 3.10 can evaluate
when: {yfinance: ">=0.2.59,<0.2.61", python: "<3.10"}
breaks: import
symptom: "TypeError: unsupported operand type(s) for |: 'type' and '_GenericAlias'"
date: 2025-05-07
references: [https://github.com/ranaroussi/yfinance/issues/2458]
reproduce:
  python: "3.9"
  as_of: 2025-05-10
  probe: import yfinance
  fails: [[yfinance==0.2.59], [yfinance==0.2.60, as_of==2025-05-11]]
  passes: [[yfinance==0.2.58], [yfinance==0.2.61, as_of==2025-05-12], [yfinance==0.2.59, python==3.10]]
verified: {date: 2027-01-02, digest: "6f6e0a3ce4b2a134"}
