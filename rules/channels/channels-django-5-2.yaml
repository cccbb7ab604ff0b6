title: The live server test case of Channels before 4.3 overrides _pre_setup, which Django 5.2 calls on the class
when: {channels: "<4.3", django: ">=5.2"}
breaks: feature
uses: [channels.testing.ChannelsLiveServerTestCase]
symptom: "missing 1 required positional argument: 'self'"
date: 2025-04-02
references: [https://github.com/django/channels/issues/2148]
reproduce:
  python: "3.12"
  as_of: 2025-04-10
  with: [daphne]
  probe: |
    import django
    from django.conf import settings
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": "db", "TEST": {"NAME": "db"}}
    settings.configure(DATABASES={"default": database}, STATIC_URL="/static/")
    django.setup()
    from unittest import mock
    from channels.testing import ChannelsLiveServerTestCase
    class Live(ChannelsLiveServerTestCase):
        ProtocolServerProcess = mock.MagicMock()
    Live.setUpClass()
  fails:
    - [channels==3.0.0, django==5.2]
    - [channels==4.2.2, django==5.2]
    - [channels==4.2.2, django==6.1.4, as_of==2026-12-02]
  passes:
    - [channels==4.3.0, django==5.2, as_of==2025-07-28]
    - [channels==4.2.2, django==5.1.15, as_of==2025-12-02]
verified: {date: 2027-01-02, digest: "0a8810e3f8fdc440"}
