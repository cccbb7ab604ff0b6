title: azure-monitor-opentelemetry-exporter before 1.0.0b46 imports opentelemetry.sdk._logs.LogData, which opentelemetry-sdk 1.39 removed
when: {azure-monitor-opentelemetry-exporter: "<1.0.0b46", opentelemetry-sdk: ">=1.39"}
breaks: import
symptom: "ImportError: cannot import name 'LogData' from 'opentelemetry.sdk._logs'"
date: 2025-12-03
references: [https://github.com/Azure/azure-sdk-for-python/issues/44237]
reproduce:
  python: "3.12"
  as_of: 2025-12-05
  probe: import azure.monitor.opentelemetry.exporter
  fails: [[azure-monitor-opentelemetry-exporter==1.0.0b45, opentelemetry-sdk==1.39.0]]
  passes:
    - [azure-monitor-opentelemetry-exporter==1.0.0b46, opentelemetry-sdk==1.39.0]
    - [azure-monitor-opentelemetry-exporter==1.0.0b45, opentelemetry-sdk==1.38.0]
verified: {date: 2027-01-02, digest: "2b34ce1fdd7dc59e"}
