title: to_json and to_dict of proto-plus before 1.24 pass an argument that protobuf 5 removed
when: {proto-plus: "<1.24", protobuf: ">=5.26"}
breaks: feature
uses: ["proto .to_json", "proto .to_dict", "google.cloud .to_json", "google.cloud .to_dict"]
symptom: "TypeError: MessageTo...() got an unexpected keyword argument 'including_default_value_fields'"
date: 2024-03-13
references: [https://github.com/googleapis/proto-plus-python/issues/431]
reproduce:
  python: "3.11"
  as_of: 2024-03-15
  force: true
  probe: |
    import proto
    class Song(proto.Message):
        title = proto.Field(proto.STRING, number=1)
    Song.to_json(Song(title="a"))
  fails: [[proto-plus==1.23.0, protobuf==5.26.0]]
  passes:
    - [proto-plus==1.24.0, protobuf==5.26.0, as_of==2024-06-21]
    - [proto-plus==1.23.0, protobuf==4.25.9, as_of==2026-03-27]
verified: {date: 2027-01-02, digest: "72528bdd0c9f7ffb"}
