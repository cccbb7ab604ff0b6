title: moto before 5.1.2 demands Content-MD5 for locked S3 objects, which botocore 1.36 stopped sending
when: {moto: "<5.1.2", botocore: ">=1.36"}
breaks: feature
uses: ["moto ObjectLockMode=", "moto ObjectLockEnabledForBucket=", "moto ObjectLockLegalHoldStatus="]
symptom: "An error occurred (InvalidContentMD5) when calling the PutObject operation"
date: 2025-01-15
references: [https://github.com/getmoto/moto/issues/8557]
reproduce:
  python: "3.12"
  as_of: 2025-01-21
  with: [pyyaml]
  probe: |
    import boto3, moto
    with moto.mock_aws():
        s3 = boto3.client("s3", "us-east-1", aws_access_key_id="x", aws_secret_access_key="x")
        s3.create_bucket(Bucket="vault", ObjectLockEnabledForBucket=True)
        s3.put_object(Bucket="vault", Key="a", Body=b"a", ObjectLockMode="GOVERNANCE", ObjectLockRetainUntilDate="2099-01-01")
  fails: [[moto==5.0.27, botocore==1.36.0], [moto==5.1.1, botocore==1.36.0, as_of==2025-03-04]]
  passes: [[moto==5.1.2, botocore==1.36.0, as_of==2025-04-01], [moto==5.0.27, botocore==1.35.99]]
verified: {date: 2027-01-02, digest: "74fb922cfb3970f5"}
