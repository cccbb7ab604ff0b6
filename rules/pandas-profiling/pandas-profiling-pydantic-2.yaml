title: pandas-profiling before 3.3 imports BaseSettings, which pydantic 2 moved out
when: {pandas-profiling: "<3.3", pydantic: ">=2"}
breaks: import
symptom: "`BaseSettings` has been moved to the `pydantic-settings` package"
date: 2023-06-30
references: [https://pydantic.dev/docs/validation/latest/get-started/changelog/]
advice: The project is now called ydata-profiling.
fixes: [["pydantic<2"]]
reproduce:
  python: "3.10"
  as_of: 2023-07-02
  with: [setuptools, pandas==1.4.4, numpy==1.23.5]
  probe: import pandas_profiling
  fails: [[pandas-profiling==3.2.0, pydantic==2.0]]
  passes: [[pandas-profiling==3.2.0, pydantic==1.10.10], [pandas-profiling==3.3.0]]
verified: {date: 2027-01-02, digest: "a1d18ce0c8dbf68a"}
