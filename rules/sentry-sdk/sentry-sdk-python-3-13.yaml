title: sentry-sdk from 1.24 and before 2.11 cannot copy a frame's local variables on Python 3.13, so it reports no exception
when: {sentry-sdk: ">=1.24,<2.11", python: ">=3.13"}
breaks: main
uses: [sentry_sdk]
symptom: "cannot pickle 'FrameLocalsProxy' object"
date: 2024-10-07
references:
  - https://github.com/getsentry/sentry-python/pull/3271
  - https://github.com/frappe/frappe/issues/39006
reproduce:
  python: "3.13"
  as_of: 2024-10-10
  probe: |
    import sentry_sdk
    events = []
    sentry_sdk.init("http://key@127.0.0.1:9/1", before_send=lambda event, hint: events.append(event))
    def fail():
        raise ValueError
    try:
        fail()
    except ValueError:
        sentry_sdk.capture_exception()
    assert events
  fails:
    - [sentry-sdk==1.24.0]
    - [sentry-sdk==2.10.0]
  passes:
    - [sentry-sdk==1.23.1]
    - [sentry-sdk==2.11.0]
    - [sentry-sdk==1.40.0, python==3.12]
verified: {date: 2027-01-02, digest: "2c841f37bb1a17f0"}
