title: Selenium Wire imports blinker._saferef, which blinker 1.8 removed
when: {selenium-wire: ">=4.6.2", blinker: ">=1.8"}
breaks: main
uses: [seleniumwire]
symptom: "ModuleNotFoundError: No module named 'blinker._saferef'"
date: 2024-04-27
references: [https://github.com/oxylabs/selenium-proxy-integration-python/issues/10]
reproduce:
  python: "3.11"
  as_of: 2024-04-29
  with: [setuptools<80]
  probe: import seleniumwire.webdriver
  fails: [[selenium-wire==5.1.0, blinker==1.8.0], [selenium-wire==4.6.2, blinker==1.8.0]]
  passes: [[selenium-wire==3.0.0, blinker==1.8.0], [selenium-wire==5.1.0, blinker==1.7.0]]
verified: {date: 2027-01-02, digest: "6d5f24c54104f148"}
