title: empyrical builds with SafeConfigParser, which Python 3.12 removed
when: {empyrical: "*", python: ">=3.12"}
breaks: install
symptom: "module 'configparser' has no attribute 'SafeConfigParser'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
advice: empyrical-reloaded and pyfolio-reloaded are the maintained forks.
reproduce:
  python: "3.12"
  as_of: 2023-11-01
  fails: [[empyrical==0.5.5]]
  passes: [[empyrical==0.5.5, python==3.11]]
verified: {date: 2027-01-02, digest: "51cc25fd4ec1e6cf"}
