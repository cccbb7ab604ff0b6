title: s3pathlib before 2.2 loses S3Path with func-args 1.0.0, which dropped the names it imports
when: {s3pathlib: ">=1.4,<2.2", func-args: "==1.0.0"}
breaks: main
uses: ["s3pathlib"]
symptom: "ImportError: cannot import name 'S3Path' from 's3pathlib'"
date: 2025-05-05
references: [https://github.com/aws-samples/s3pathlib-project/issues/14]
reproduce:
  python: "3.10"
  as_of: 2025-06-01
  probe: |
    from s3pathlib import S3Path
  fails:
    - [s3pathlib==1.4.1, func-args==1.0.0]
    - [s3pathlib==2.1.2, func-args==1.0.0]
  passes:
    - [s3pathlib==1.3.1, func-args==1.0.0]
    - [s3pathlib==2.2.1]
    - [s3pathlib==2.1.2, func-args==0.1.1]
    - [s3pathlib==2.1.2, func-args==1.0.1]
verified: {date: 2027-01-02, digest: "2b8c4f18b3099f49"}
