title: The Appium client before 2.10.2 passes desired_capabilities, which Selenium 4.10 removed
when: {appium-python-client: "<2.10.2", selenium: ">=4.10"}
breaks: main
uses: [appium]
symptom: "got an unexpected keyword argument 'desired_capabilities'"
date: 2023-06-07
references: [https://github.com/appium/python-client/issues/878]
reproduce:
  python: "3.11"
  as_of: 2023-06-08
  probe: |
    from unittest import mock
    from appium import webdriver
    from appium.options.android import UiAutomator2Options
    reply = {"status": 0, "sessionId": "1", "value": {"sessionId": "1", "capabilities": {"platformName": "Android"}}}
    with mock.patch("selenium.webdriver.remote.remote_connection.RemoteConnection.execute", return_value=reply):
        webdriver.Remote("http://127.0.0.1:9", options=UiAutomator2Options())
  fails:
    - [appium-python-client==2.10.1, selenium==4.10.0]
    - [appium-python-client==2.4.0, selenium==4.10.0]
  passes:
    - [appium-python-client==2.10.2]
    - [appium-python-client==2.10.1, selenium==4.9.1]
    - [appium-python-client==2.11.0, selenium==4.10.0]
verified: {date: 2027-01-02, digest: "d9a9e020407946bd"}
