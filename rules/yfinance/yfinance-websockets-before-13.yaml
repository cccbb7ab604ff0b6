title: yfinance imports websockets.asyncio, and at first allowed releases without it
when: {yfinance: ">=0.2.59,<0.2.60", websockets: "<13"}
breaks: import
symptom: "No module named 'websockets.asyncio'"
date: 2025-05-07
references: [https://github.com/ranaroussi/yfinance/issues/2454]
reproduce:
  python: "3.11"
  as_of: 2025-05-10
  probe: import yfinance
  fails: [[yfinance==0.2.59, websockets==12.0]]
  passes:
    - [yfinance==0.2.58, websockets==12.0]
    - [yfinance==0.2.60, as_of==2025-05-11]
    - [yfinance==0.2.59, websockets==13.0]
verified: {date: 2027-01-02, digest: "c8977dc62e91a172"}
