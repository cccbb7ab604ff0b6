title: razorpay before 2.0 imports pkg_resources, which setuptools 82 removed
when: {razorpay: "<2", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import razorpay
  fails: [[razorpay==1.4.2, setuptools==82.0.0], [razorpay==1.4.2, no setuptools]]
  passes: [[razorpay==2.0.0, setuptools==82.0.0], [razorpay==1.4.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "d7887df153555945"}
