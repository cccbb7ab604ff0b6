title: The distributions kafka-python and kafka both install kafka, and one hides or overwrites the other
exclusive: [kafka-python, kafka]
breaks: import
symptom: "SimpleProducer batch=%s>' % self.async"
date: 2018-06-27
references: [https://github.com/dpkp/kafka-python/issues/1906]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: import kafka
  fails: [[kafka-python==2.0.2, kafka==1.3.5]]
  passes: [[kafka-python==2.0.2]]
verified: {date: 2027-01-02, digest: "c119fb0c32f3ae91"}
