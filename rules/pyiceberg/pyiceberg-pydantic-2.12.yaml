title: pydantic 2.12 passes the wrong argument to PyIceberg's table metadata validators
when: {pyiceberg: "<0.11.0", pydantic: ">=2.12,<2.12.3"}
breaks: main
uses: ["pyiceberg"]
symptom: "ValidationInfo' object has no attribute 'current_schema_id'"
date: 2025-10-07
references: [https://github.com/apache/iceberg-python/issues/2590]
reproduce:
  python: "3.11"
  as_of: 2025-10-10
  probe: |
    from pyiceberg.partitioning import PartitionSpec
    from pyiceberg.schema import Schema
    from pyiceberg.table.metadata import new_table_metadata
    from pyiceberg.table.sorting import UNSORTED_SORT_ORDER
    from pyiceberg.types import LongType, NestedField
    new_table_metadata(Schema(NestedField(1, "n", LongType())), PartitionSpec(), UNSORTED_SORT_ORDER, "file:///t")
  fails:
    - [pyiceberg==0.10.0, pydantic==2.12.0]
    - [pyiceberg==0.5.0, pydantic==2.12.0]
    - [pyiceberg==0.10.0, pydantic==2.12.2, as_of==2025-10-14]
  passes:
    - [pyiceberg==0.11.0, as_of==2026-02-10]
    - [pyiceberg==0.10.0, pydantic==2.11.10]
    - [pyiceberg==0.10.0, pydantic==2.12.3, as_of==2025-10-17]
verified: {date: 2027-01-02, digest: "aa6931c936abe19d"}
