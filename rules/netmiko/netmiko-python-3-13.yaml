title: netmiko before 4.4 imports telnetlib, which Python 3.13 removed
when: {netmiko: "<4.4", python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'telnetlib'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import netmiko
  fails: [[netmiko==4.3.0]]
  passes: [[netmiko==4.4.0], [netmiko==4.3.0, python==3.12]]
verified: {date: 2027-01-02, digest: "604df909acf5f802"}
