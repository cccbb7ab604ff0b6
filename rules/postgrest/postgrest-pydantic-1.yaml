title: postgrest 1.0.2 reads an error from the server with a method that Pydantic 1 lacks
when: {postgrest: "==1.0.2", pydantic: "<2.0"}
breaks: feature
uses: [postgrest, supabase]
symptom: "has no attribute 'model_validate_json'"
date: 2025-05-21
references: [https://github.com/supabase/postgrest-py/pull/609]
reproduce:
  python: "3.11"
  as_of: 2025-06-16
  probe: |
    import httpx
    from postgrest import APIError, SyncPostgrestClient
    def server(request):
        return httpx.Response(404, json={"message": "no such table", "code": "42P01", "hint": None, "details": None})
    client = SyncPostgrestClient("http://db.test")
    client.session = httpx.Client(base_url="http://db.test", transport=httpx.MockTransport(server))
    try:
        client.table("orders").select("*").execute()
    except APIError as error:
        assert error.code == "42P01"
  fails:
    - [postgrest==1.0.2, pydantic==1.10.22]
    - [postgrest==1.0.2, pydantic==1.9.0]
    - [postgrest==1.0.2, pydantic==1.10.27, as_of==2026-10-29]
  passes:
    - [postgrest==1.0.1, pydantic==1.10.22]
    - [postgrest==1.1.0, pydantic==1.10.22, as_of==2025-06-19]
    - [postgrest==1.0.2, pydantic==2.0]
verified: {date: 2027-01-02, digest: "5344edcccc6a74ea"}
