title: Category Encoders calls _get_tags, which scikit-learn 1.7 removed
when: {category-encoders: "<2.8", scikit-learn: ">=1.7"}
breaks: main
uses: [category_encoders]
symptom: "AttributeError: 'OrdinalEncoder' object has no attribute '_get_tags'"
date: 2025-06-05
references: [https://github.com/scikit-learn/scikit-learn/issues/30479]
reproduce:
  python: "3.12"
  as_of: 2025-06-19
  probe: |
    import category_encoders, pandas
    from sklearn.pipeline import make_pipeline
    frame = pandas.DataFrame({"letter": ["a", "b"]})
    make_pipeline(category_encoders.OrdinalEncoder()).fit(frame).transform(frame)
  fails: [[category-encoders==2.6.4, scikit-learn==1.7.0]]
  passes: [[category-encoders==2.6.4, scikit-learn==1.6.1], [category-encoders==2.8.0, scikit-learn==1.7.0]]
verified: {date: 2027-01-02, digest: "8558dc3b228a6701"}
