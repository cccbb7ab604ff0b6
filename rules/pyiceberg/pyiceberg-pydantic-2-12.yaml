title: PyIceberg before 0.11 has table metadata validators that pydantic 2.12 calls with other arguments
when: {pyiceberg: "<0.11", pydantic: ">=2.12,<2.12.3"}
breaks: main
uses: [pyiceberg]
symptom: "ValidationInfo' object has no attribute"
date: 2025-10-07
references:
  - https://github.com/redpanda-data/redpanda/pull/27966
  - https://github.com/apache/iceberg-python/issues/2590
reproduce:
  python: "3.12"
  as_of: 2025-10-08
  probe: |
    from pyiceberg.partitioning import UNPARTITIONED_PARTITION_SPEC
    from pyiceberg.schema import Schema
    from pyiceberg.table.metadata import new_table_metadata
    from pyiceberg.table.sorting import UNSORTED_SORT_ORDER
    new_table_metadata(Schema(), UNPARTITIONED_PARTITION_SPEC, UNSORTED_SORT_ORDER, "file:///table", {})
  fails:
    - [pyiceberg==0.8.0, pydantic==2.12.0]
    - [pyiceberg==0.10.0, pydantic==2.12.0]
    - [pyiceberg==0.10.0, pydantic==2.12.2, as_of==2025-10-14]
  passes:
    - [pyiceberg==0.10.0, pydantic==2.11.10]
    - [pyiceberg==0.10.0, pydantic==2.12.3, as_of==2025-10-17]
    - [pyiceberg==0.11.0, as_of==2026-02-10]
verified: {date: 2027-01-02, digest: "b78ed3e85730cc78"}
