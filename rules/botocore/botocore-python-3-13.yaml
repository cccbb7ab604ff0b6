title: botocore before 1.29.13 imports cgi, which Python 3.13 removed
when: {botocore: "<1.29.13", legacy-cgi: absent, python: ">=3.13"}
breaks: main
uses: [botocore, boto3]
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references:
  - https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis
  - https://github.com/boto/botocore/blob/develop/CHANGELOG.rst
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import botocore.utils
  fails: [[botocore==1.29.12, no legacy-cgi]]
  passes:
    - [botocore==1.29.13, no legacy-cgi]
    - [botocore==1.29.12, no legacy-cgi, python==3.12]
    - [botocore==1.29.12, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "bb317c34d39fcedf"}
