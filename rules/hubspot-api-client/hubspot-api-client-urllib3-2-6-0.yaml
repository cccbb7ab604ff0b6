title: The HubSpot client calls getheader, which urllib3 2.6.0 removed and 2.6.1 put back
when: {hubspot-api-client: "*", urllib3: "==2.6.0"}
breaks: main
uses: [hubspot]
symptom: "AttributeError: 'HTTPResponse' object has no attribute 'getheader"
date: 2025-12-05
references: [https://github.com/HubSpot/hubspot-api-python/issues/460]
reproduce:
  python: "3.12"
  as_of: 2025-12-06
  probe: |
    from unittest import mock
    import hubspot, urllib3
    reply = urllib3.HTTPResponse(b'{"results": []}', {"content-type": "application/json"}, 200)
    with mock.patch("urllib3.PoolManager.request", return_value=reply):
        hubspot.HubSpot(access_token="token").crm.contacts.basic_api.get_page()
  fails:
    - [hubspot-api-client==12.0.0, urllib3==2.6.0]
  passes:
    - [hubspot-api-client==12.0.0, urllib3==2.5.0]
    - [hubspot-api-client==12.0.0, urllib3==2.6.1]
verified: {date: 2027-01-02, digest: "82730be3a76ac2a1"}
