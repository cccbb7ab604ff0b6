title: devpi-client before 6.0.5 sets _implprefix, for which the plugin manager of pluggy 1.1.0 has no slot
when: {devpi-client: "<6.0.5", pluggy: "==1.1.0"}
breaks: main
uses: ["devpi"]
symptom: "AttributeError: 'PluginManager' object has no attribute '_implprefix'"
date: 2023-06-19
references: [https://github.com/pytest-dev/pluggy/issues/402]
reproduce:
  python: "3.11"
  as_of: 2023-08-01
  probe: |
    from devpi.main import main
    try:
        main(["devpi", "--version"])
    except SystemExit as stop:
        assert not stop.code
  fails:
    - [devpi-client==6.0.4, pluggy==1.1.0]
  passes:
    - [devpi-client==6.0.5, pluggy==1.1.0]
    - [devpi-client==6.0.4, pluggy==1.0.0]
    - [devpi-client==6.0.4, pluggy==1.2.0]
verified: {date: 2027-01-02, digest: "ab434cf34254a317"}
