title: easy-thumbnails before 2.8.4 uses PIL.Image.ANTIALIAS, which Pillow 10 removed
when: {easy-thumbnails: "<2.8.4", pillow: ">=10"}
breaks: main
uses: [easy_thumbnails, "~easy_thumbnails"]
symptom: "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
date: 2023-07-01
references: [https://github.com/python-pillow/Pillow/blob/main/docs/releasenotes/10.0.0.rst]
reproduce:
  python: "3.11"
  as_of: 2023-07-03
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from PIL import Image
    from easy_thumbnails.processors import scale_and_crop
    scale_and_crop(Image.new("RGB", (4, 4)), (2, 2))
  fails: [[easy-thumbnails==2.8.3, pillow==10.0.0]]
  passes: [[easy-thumbnails==2.8.4, pillow==10.0.0], [easy-thumbnails==2.8.3, pillow==9.5.0]]
verified: {date: 2027-01-02, digest: "9d8d017059eb6a95"}
