title: Selenium before 4.0 passes a timeout object that urllib3 2 rejects
when: {selenium: "<4", urllib3: ">=2.0.2"}
breaks: main
uses: [selenium.webdriver]
symptom: "ValueError: Timeout value connect was <object object at ...>, but it must be an int, float or None."
date: 2023-05-03
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2023-05-05
  probe: |
    from selenium.webdriver.remote.remote_connection import RemoteConnection
    RemoteConnection("http://127.0.0.1:4444", keep_alive=True)._conn.connection_from_host("127.0.0.1", 4444)
  fails: [[selenium==3.141.0, urllib3==2.0.2]]
  passes: [[selenium==4.0.0], [selenium==3.141.0, urllib3==1.26.20, as_of==2024-08-31]]
verified: {date: 2027-01-02, digest: "66e631f7d7af06b8"}
