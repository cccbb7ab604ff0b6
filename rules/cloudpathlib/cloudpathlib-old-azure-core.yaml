title: cloudpathlib 0.19 and later cannot be imported beside azure-core before 1.14
when: {cloudpathlib: ">=0.19.0", azure-core: "<1.14.0"}
breaks: import
symptom: "ImportError: cannot import name 'AzureNamedKeyCredential' from 'azure.core.credentials'"
date: 2024-08-29
references: [https://github.com/drivendataorg/cloudpathlib/issues/580]
reproduce:
  python: "3.11"
  as_of: 2026-08-06
  probe: import cloudpathlib
  fails:
    - [cloudpathlib==0.19.0, azure-core==1.13.0]
    - [cloudpathlib==0.26.0, azure-core==1.13.0, as_of==2026-10-02]
    - [cloudpathlib==0.24.0, azure-core==1.0.0]
    - [cloudpathlib==0.24.0, azure-core==1.13.0]
  passes:
    - [cloudpathlib==0.18.1, azure-core==1.13.0]
    - [cloudpathlib==0.24.0, azure-core==1.14.0]
verified: {date: 2027-01-02, digest: "890ec218b683e201"}
