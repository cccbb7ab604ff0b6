title: The distributions pyserial and serial both install the package serial, and overwrite each other
exclusive: [pyserial, serial]
breaks: main
uses: [serial]
symptom: "AttributeError: module 'serial' has no attribute 'Serial'"
date: 2019-04-01
references: [https://github.com/pyhys/minimalmodbus/issues/139]
reproduce:
  python: "3.9"
  as_of: 2025-11-07
  probe: |
    import serial
    serial.Serial()
  fails: [[pyserial==3.5, serial==0.0.97]]
  passes: [[pyserial==3.5]]
verified: {date: 2027-01-02, digest: "2ce64c33476986cf"}
