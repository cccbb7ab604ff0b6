title: pyLDAvis passes the axis of drop by position, which pandas 2 refuses
when: {pyldavis: "<3.4.1", pandas: ">=2"}
breaks: main
uses: [pyLDAvis]
symptom: "TypeError: DataFrame.drop() takes from 1 to 2 positional arguments but 3 were given"
date: 2023-04-03
references: [https://pandas.pydata.org/docs/whatsnew/v2.0.0.html#removal-of-prior-version-deprecations-changes]
reproduce:
  python: "3.10"
  as_of: 2023-04-17
  probe: |
    import numpy as np, pyLDAvis
    topics = np.random.RandomState(0).dirichlet(np.ones(4), 3)
    pyLDAvis.prepare(topics, np.full((2, 3), 1 / 3), [5, 5], list("abcd"), [1] * 4, n_jobs=1)
  fails: [[pyldavis==3.4.0, pandas==2.0.0]]
  passes: [[pyldavis==3.4.0, pandas==1.5.3], [pyldavis==3.4.1, pandas==2.0.0, as_of==2023-04-26]]
verified: {date: 2027-01-02, digest: "437977bb81281d85"}
