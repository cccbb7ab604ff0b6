title: The Looker SDK before 25.4.0 cannot serialize nested models with cattrs 23.2
when: {looker-sdk: "<25.4.0", cattrs: ">=23.2"}
breaks: main
uses: ["looker_sdk"]
symptom: "TypeError: Object of type ... is not JSON serializable"
date: 2023-11-17
references: [https://github.com/looker-open-source/sdk-codegen/issues/1468]
fixes: [["looker-sdk>=26.18"], ["cattrs<23.2"]]
reproduce:
  python: "3.11"
  as_of: 2027-01-01
  probe: |
    import json
    from looker_sdk.rtl import serialize
    from looker_sdk.sdk.api40 import models
    plan = models.WriteScheduledPlan(name="a", scheduled_plan_destination=[models.ScheduledPlanDestination(format="csv")])
    data = json.loads(serialize.serialize40(api_model=plan))
  fails:
    - [looker-sdk==25.2.0, cattrs==23.2.1]
    - [looker-sdk==23.20.0, cattrs]
  passes:
    - [looker-sdk==25.4.0, cattrs==23.2.3]
    - [looker-sdk==25.2.0, cattrs==23.1.2]
verified: {date: 2027-01-02, digest: "fe8700edc92fb0c9"}
