title: django-simple-captcha before 0.5.18 measures text with getsize, which Pillow 10 removed
when: {django-simple-captcha: "<0.5.18", pillow: ">=10"}
breaks: main
uses: [captcha, "~captcha"]
symptom: "object has no attribute 'getsize'"
date: 2023-07-01
references: [https://github.com/python-pillow/Pillow/blob/main/docs/releasenotes/10.0.0.rst]
reproduce:
  python: "3.11"
  as_of: 2023-07-03
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "captcha"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from PIL import ImageFont
    from captcha.views import getsize
    getsize(ImageFont.load_default(), "a")
  fails: [[django-simple-captcha==0.5.17, pillow==10.0.0]]
  passes:
    - [django-simple-captcha==0.5.18, pillow==10.0.0, as_of==2023-07-05]
    - [django-simple-captcha==0.5.17, pillow==9.5.0]
verified: {date: 2027-01-02, digest: "cf2b637ca76df1aa"}
