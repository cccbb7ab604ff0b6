title: Ray Serve before 2.56.1 reads FieldDescriptor.label, which protobuf 7 removed
when: {ray: ">=2.44,<2.56.1", protobuf: ">=7"}
breaks: feature
uses: ["ray.serve"]
symptom: "'google._upb._message.FieldDescriptor' object has no attribute 'label'"
date: 2026-02-27
references: [https://github.com/ray-project/ray/issues/64710]
reproduce:
  python: "3.11"
  as_of: 2026-07-25
  with: [fastapi, pydantic, starlette, grpcio, uvicorn, aiohttp, requests, watchfiles, prometheus-client, opentelemetry-sdk, jinja2, psutil]
  probe: |
    from ray.serve._private.config import DeploymentConfig
    DeploymentConfig.from_proto_bytes(DeploymentConfig().to_proto_bytes())
  fails: [[ray==2.56.0, protobuf==7.34.0]]
  passes: [[ray==2.56.1, protobuf==7.34.0], [ray==2.56.0, protobuf==6.33.6], [ray==2.43.0, protobuf==7.34.0]]
verified: {date: 2027-01-02, digest: "3e39dd19204a0b84"}
