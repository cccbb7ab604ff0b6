title: Two mlxtend releases made num_itemsets a required argument of association_rules
when: {mlxtend: ">=0.23.2,<0.23.4"}
breaks: feature
uses: ["mlxtend.frequent_patterns.association_rules"]
symptom: "association_rules() missing 1 required positional argument: 'num_itemsets'"
date: 2024-11-05
references: [https://github.com/rasbt/mlxtend/issues/1112]
advice: Or pass the number of transactions as num_itemsets.
reproduce:
  python: "3.11"
  as_of: 2024-11-08
  probe: |
    import pandas
    from mlxtend.frequent_patterns import apriori, association_rules
    association_rules(apriori(pandas.DataFrame({"tea": [True, True], "milk": [True, False]})))
  fails: [[mlxtend==0.23.2], [mlxtend==0.23.3, as_of==2024-11-15]]
  passes: [[mlxtend==0.23.1], [mlxtend==0.23.4, as_of==2025-01-26]]
verified: {date: 2027-01-02, digest: "abdb07aa6affbd1b"}
