title: to_json and to_dict of proto-plus before 1.27.1 pass float_precision, which is gone when a later install brings protobuf 7
when: {proto-plus: "<1.27.1", protobuf: ">=7.34"}
breaks: feature
uses: ["proto .to_json", "proto .to_dict", "google.cloud .to_json", "google.cloud .to_dict"]
symptom: "TypeError: MessageTo...() got an unexpected keyword argument 'float_precision'"
date: 2026-02-27
references: [https://github.com/googleapis/proto-plus-python/issues/558]
reproduce:
  python: "3.12"
  as_of: 2026-03-01
  force: true
  probe: |
    import proto
    class Song(proto.Message):
        title = proto.Field(proto.STRING, number=1)
    Song.to_dict(Song(title="a"))
  fails: [[proto-plus==1.27.0, protobuf==7.34.0]]
  passes: [[proto-plus==1.27.1, protobuf==7.34.0], [proto-plus==1.27.0, protobuf==6.33.6, as_of==2026-03-20]]
verified: {date: 2027-01-02, digest: "e48da94167dba885"}
