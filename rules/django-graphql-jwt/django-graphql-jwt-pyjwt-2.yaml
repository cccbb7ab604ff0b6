title: django-graphql-jwt before 0.3.2 decodes the token, which is already a string in PyJWT 2
when: {django-graphql-jwt: "<0.3.2", pyjwt: ">=2"}
breaks: main
uses: [graphql_jwt]
symptom: "AttributeError: 'str' object has no attribute 'decode'"
date: 2020-12-22
references: [https://github.com/jpadilla/pyjwt/issues/589]
reproduce:
  python: "3.8"
  as_of: 2020-12-26
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 40, INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes"])
    django.setup()
    from graphql_jwt.utils import jwt_encode
    jwt_encode({"username": "ada"})
  fails:
    - [django-graphql-jwt==0.2.3, pyjwt==2.0.0]
    - [django-graphql-jwt==0.3.1, pyjwt==2.0.0]
    - [django-graphql-jwt==0.3.1, pyjwt==2.3.0, as_of==2021-10-16]
  passes:
    - [django-graphql-jwt==0.3.2, pyjwt==2.0.0, as_of==2021-04-09]
    - [django-graphql-jwt==0.3.1, pyjwt==1.7.1]
verified: {date: 2027-01-02, digest: "f7ec0769919102ef"}
