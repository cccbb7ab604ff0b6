title: Supabase's realtime 2.4.0 imports websockets.asyncio, which websockets before 13 lacks
when: {realtime: "==2.4.0", websockets: "<13"}
breaks: import
symptom: "No module named 'websockets.asyncio'"
date: 2025-02-19
references: [https://github.com/supabase/supabase/issues/33712]
reproduce:
  python: "3.11"
  as_of: 2025-02-20
  probe: |
    import realtime
  fails:
    - [realtime==2.4.0, websockets==12.0]
    - [realtime==2.4.0, websockets==11.0]
  passes:
    - [realtime==2.3.0, websockets==12.0]
    - [realtime==2.4.3, websockets==12.0, as_of==2025-04-28]
    - [realtime==2.4.0, websockets==13.0]
verified: {date: 2027-01-02, digest: "d35700cadafb0334"}
