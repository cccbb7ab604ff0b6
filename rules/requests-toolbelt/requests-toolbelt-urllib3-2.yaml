title: requests-toolbelt before 1.0 imports urllib3.contrib.appengine, which urllib3 2 removed
when: {requests-toolbelt: "<1", urllib3: ">=2.0.2"}
breaks: import
symptom: "ImportError: cannot import name 'appengine' from 'urllib3.contrib'"
date: 2023-05-03
references: [https://github.com/requests/toolbelt/issues/354]
reproduce:
  python: "3.10"
  as_of: 2023-05-10
  probe: import requests_toolbelt
  fails: [[requests-toolbelt==0.10.1, urllib3==2.0.2]]
  passes: [[requests-toolbelt==1.0.0, urllib3==2.0.2], [requests-toolbelt==0.10.1, urllib3==1.26.20, as_of==2024-08-31]]
verified: {date: 2027-01-02, digest: "b5368ad7ef9978db"}
