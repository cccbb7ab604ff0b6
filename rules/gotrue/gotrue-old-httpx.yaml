title: gotrue from 2.9 and before 2.9.2 passes proxy=, which httpx before 0.26 does not take
when: {gotrue: ">=2.9,<2.9.2", httpx: "<0.26"}
breaks: main
uses: [gotrue, supabase]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'proxy'"
date: 2024-09-28
references: [https://github.com/supabase/supabase-py/issues/949]
reproduce:
  python: "3.11"
  as_of: 2024-09-30
  probe: |
    import gotrue
    gotrue.SyncGoTrueClient(url="http://demo.invalid")
  fails: [[gotrue==2.9.0, httpx==0.25.2], [gotrue==2.9.1, httpx==0.25.2, as_of==2024-10-02]]
  passes: [[gotrue==2.9.2, as_of==2024-10-08], [gotrue==2.8.1, httpx==0.25.2], [gotrue==2.9.0, httpx==0.26.0]]
verified: {date: 2027-01-02, digest: "9ca2d5c9540c27ec"}
