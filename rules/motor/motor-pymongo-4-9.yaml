title: Motor before 3.5.2 imports private names that PyMongo 4.9 moved
when: {motor: "<3.5.2", pymongo: ">=4.9"}
breaks: main
uses: [motor, beanie, odmantic]
symptom: "ImportError: cannot import name '_QUERY_OPTIONS' from 'pymongo.cursor'"
date: 2024-09-18
references: [https://pymongo.readthedocs.io/en/stable/changelog.html]
reproduce:
  python: "3.12"
  as_of: 2024-09-20
  probe: import motor.motor_asyncio
  fails: [[motor==3.5.1, pymongo==4.9]]
  passes: [[motor==3.5.2], [motor==3.5.1, pymongo==4.8.0]]
verified: {date: 2027-01-02, digest: "71d3131adc96f943"}
