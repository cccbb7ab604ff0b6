title: The select fields of WTForms-Alchemy before 0.19 give three values a choice, and WTForms 3.2.1 expects four
when: {wtforms-alchemy: "<0.19", wtforms: "==3.2.1"}
breaks: feature
uses: [wtforms_alchemy.QuerySelectField, wtforms_alchemy.QuerySelectMultipleField, wtforms_alchemy .Enum]
symptom: "ValueError: not enough values to unpack (expected 4, got 3)"
date: 2024-10-21
references: [https://github.com/kvesteri/wtforms-alchemy/blob/master/CHANGES.rst]
reproduce:
  python: "3.11"
  as_of: 2024-10-22
  with: [sqlalchemy<2, six]
  probe: |
    import sqlalchemy as sa, sqlalchemy.orm, wtforms_alchemy
    class User(sa.orm.declarative_base()):
        __tablename__ = "user"
        id = sa.Column(sa.Integer, primary_key=True)
        role = sa.Column(sa.Enum("admin", "guest"))
    class Form(wtforms_alchemy.ModelForm):
        class Meta:
            model = User
    Form().role()
  fails:
    - [wtforms-alchemy==0.18.0, wtforms==3.2.1]
  passes:
    - [wtforms-alchemy==0.19.0, wtforms==3.2.1, as_of==2024-11-18]
    - [wtforms-alchemy==0.18.0, wtforms==3.1.2]
    - [wtforms-alchemy==0.18.0, wtforms==3.2.2, as_of==2026-05-03]
verified: {date: 2027-01-02, digest: "702b5e1467ca322c"}
