title: botocore before 1.29.122 imports DEFAULT_CIPHERS, which is gone when a later install brings urllib3 2
when: {botocore: "<1.29.122", urllib3: ">=2"}
breaks: main
uses: [botocore, boto3]
symptom: "ImportError: cannot import name 'DEFAULT_CIPHERS' from 'urllib3.util.ssl_'"
date: 2023-04-26
references:
  - https://github.com/urllib3/urllib3/blob/main/CHANGES.rst
  - https://github.com/boto/botocore/blob/develop/CHANGELOG.rst
reproduce:
  python: "3.10"
  as_of: 2023-05-10
  force: true
  probe: import botocore.httpsession
  fails: [[botocore==1.29.121, urllib3==2.0.2]]
  passes: [[botocore==1.29.122, urllib3==2.0.2], [botocore==1.29.121, urllib3==1.26.15]]
verified: {date: 2027-01-02, digest: "a78659c7d96a2ed7"}
