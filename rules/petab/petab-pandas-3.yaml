title: The table checks of petab up to 0.7 fail on the string columns of pandas 3
when: {petab: "<=0.7.0", pandas: ">=3.0.0"}
breaks: main
uses: [petab]
symptom: "TypeError: Cannot interpret '<StringDtype(na_value=nan)>' as a data type"
date: 2026-01-21
references: [https://github.com/PEtab-dev/libpetab-python/issues/469]
reproduce:
  python: "3.12"
  as_of: 2026-01-22
  probe: |
    import pathlib
    import petab
    pathlib.Path("conditions.tsv").write_text("conditionId\tconditionName\tk1\nc0\tcontrol\t1.0\n")
    pathlib.Path("measurements.tsv").write_text("observableId\tsimulationConditionId\ttime\tmeasurement\nobs_a\tc0\t0\t0.7\n")
    petab.check_condition_df(petab.get_condition_df("conditions.tsv"))
    petab.check_measurement_df(petab.get_measurement_df("measurements.tsv"))
  fails:
    - [petab==0.2.8, pandas==3.0.0]
    - [petab==0.7.0, pandas==3.0.0]
  passes:
    - [petab==0.8.1]
    - [petab==0.7.0, pandas==2.3.3]
verified: {date: 2027-01-02, digest: "b6b9e5f0f140374c"}
