title: a2a-sdk 1.0.2 reads FieldDescriptor.label, which protobuf 7 removed
when: {a2a-sdk: "==1.0.2", protobuf: ">=7.34"}
breaks: main
uses: [a2a.server, a2a.client, a2a.utils.proto_utils]
symptom: "AttributeError: 'google._upb._message.FieldDescriptor' object has no attribute 'label'"
date: 2026-04-24
references: [https://github.com/a2aproject/a2a-python/pull/1042]
reproduce:
  python: "3.12"
  as_of: 2026-04-26
  probe: |
    from a2a.types import SendMessageRequest
    from a2a.utils import proto_utils
    if hasattr(SendMessageRequest, "DESCRIPTOR"):
        request = SendMessageRequest(message={"message_id": "1", "role": 1, "parts": [{"text": "a"}]})
        proto_utils.validate_proto_required_fields(request)
  fails: [[a2a-sdk==1.0.2, protobuf==7.34.0]]
  passes: [[a2a-sdk==1.0.3, as_of==2026-05-15], [a2a-sdk==1.0.1, protobuf==7.34.0], [a2a-sdk==1.0.2, protobuf==6.33.6]]
verified: {date: 2027-01-02, digest: "000dbb024b4a5637"}
