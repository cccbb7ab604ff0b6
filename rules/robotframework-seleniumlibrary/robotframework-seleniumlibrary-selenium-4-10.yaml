title: SeleniumLibrary before 6.1.1 opens a browser with arguments that Selenium 4.10 removed
when: {robotframework-seleniumlibrary: "<6.1.1", selenium: ">=4.10"}
breaks: main
uses: [SeleniumLibrary]
symptom: "got an unexpected keyword argument 'service_log_path'"
date: 2023-06-07
references: [https://github.com/robotframework/SeleniumLibrary/issues/1835]
reproduce:
  python: "3.11"
  as_of: 2023-06-10
  probe: |
    from unittest import mock
    from SeleniumLibrary.keywords.webdrivertools import WebDriverCreator
    with mock.patch("selenium.webdriver.chromium.webdriver.ChromiumDriver.__init__", return_value=None):
        WebDriverCreator(".").create_chrome({}, None, executable_path="/bin/true")
  fails:
    - [robotframework-seleniumlibrary==5.0.0, selenium==4.10.0]
    - [robotframework-seleniumlibrary==6.1.0, selenium==4.10.0]
    - [robotframework-seleniumlibrary==6.1.0, selenium==4.51.0, as_of==2026-10-09]
  passes:
    - [robotframework-seleniumlibrary==6.1.1, selenium==4.10.0, as_of==2023-08-04]
    - [robotframework-seleniumlibrary==6.1.0, selenium==4.9.1]
verified: {date: 2027-01-02, digest: "ca8c7df86df75e63"}
