title: undetected-chromedriver before 3.5.4 reads options.headless, which Selenium 4.13 removed
when: {undetected-chromedriver: "<3.5.4", selenium: ">=4.13"}
breaks: main
uses: [undetected_chromedriver]
symptom: "AttributeError: 'ChromeOptions' object has no attribute 'headless'"
date: 2023-09-25
references: [https://github.com/ultrafunkamsterdam/undetected-chromedriver/issues/1584]
reproduce:
  python: "3.11"
  as_of: 2023-09-27
  probe: |
    from unittest import mock
    import undetected_chromedriver as uc
    class Launched(Exception):
        pass
    with mock.patch("undetected_chromedriver.Patcher") as patcher, mock.patch("undetected_chromedriver.start_detached", side_effect=Launched), mock.patch("subprocess.Popen", side_effect=Launched):
        patcher.return_value.version_main = 117
        try:
            uc.Chrome(browser_executable_path="/bin/true")
        except Launched:
            pass
  fails:
    - [undetected-chromedriver==3.1.0, selenium==4.13.0]
    - [undetected-chromedriver==3.5.3, selenium==4.13.0]
    - [undetected-chromedriver==3.5.3, selenium==4.49.0, as_of==2026-09-09]
  passes:
    - [undetected-chromedriver==3.5.4, selenium==4.13.0, as_of==2023-11-15]
    - [undetected-chromedriver==3.5.3, selenium==4.12.0]
verified: {date: 2027-01-02, digest: "77c6a6384912e084"}
