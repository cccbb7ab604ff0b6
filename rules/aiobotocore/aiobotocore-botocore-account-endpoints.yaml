title: aiobotocore before 2.21 cannot create a client with botocore 1.37, which a later install of boto3 brings
when: {aiobotocore: ">=2.5,<2.21", botocore: ">=1.37"}
breaks: main
uses: [aiobotocore, aioboto3, s3fs]
symptom: "TypeError: ...compute_endpoint_resolver_builtin_defaults() missing 2 required positional arguments"
date: 2025-02-24
references: [https://github.com/developmentseed/titiler-multidim/issues/92]
reproduce:
  python: "3.12"
  as_of: 2025-09-17
  force: true
  probe: |
    import asyncio
    from aiobotocore.session import get_session
    async def main():
        async with get_session().create_client("s3", "us-east-1", aws_access_key_id="x", aws_secret_access_key="x"):
            pass
    asyncio.run(main())
  fails:
    - [aiobotocore==2.15.2, botocore==1.40.31]
    - [aiobotocore==2.20.0, botocore==1.40.31]
    - [aiobotocore==2.5.0, botocore==1.40.31]
    - [aiobotocore==2.15.2, botocore==1.37.0]
  passes:
    - [aiobotocore==2.21.0, botocore==1.40.31]
    - [aiobotocore==2.4.2, botocore==1.40.31]
    - [aiobotocore==2.15.2, botocore==1.36.26]
verified: {date: 2027-01-02, digest: "ba61a271d03910e1"}
