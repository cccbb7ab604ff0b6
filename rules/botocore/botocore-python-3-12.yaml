title: botocore before 1.23 vendors a six whose importer Python 3.12 ignores
when: {botocore: "<1.23", python: ">=3.12"}
breaks: main
uses: [botocore, boto3]
symptom: "ModuleNotFoundError: No module named 'botocore.vendored.six.moves'"
date: 2023-10-02
references:
  - https://docs.python.org/3/whatsnew/3.12.html#removed
  - https://github.com/boto/botocore/blob/develop/CHANGELOG.rst
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import botocore.session
  fails: [[botocore==1.20.100], [botocore==1.22.12]]
  passes: [[botocore==1.23.0], [botocore==1.20.100, python==3.11]]
verified: {date: 2027-01-02, digest: "ebbcb52c33a3b180"}
