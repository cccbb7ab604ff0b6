title: Flask-Admin before 2.0 gives validator flags as tuples, which WTForms 3.2 stopped accepting
when: {flask-admin: "<2", wtforms: ">=3.2"}
breaks: feature
uses: [flask_admin.contrib.sqla, flask_admin.form]
symptom:
  - "AttributeError: 'tuple' object has no attribute 'items'"
  - "ImportError: cannot import name 'SelectFieldBase' from 'wtforms.fields'"  # 3.2.0 fails sooner
date: 2024-10-21
references: [https://wtforms.readthedocs.io/changes, https://github.com/pallets-eco/flask-admin/releases/]
reproduce:
  python: "3.11"
  as_of: 2024-10-23
  with: [sqlalchemy]
  probe: |
    import wtforms
    from flask_admin.contrib.sqla.validators import Unique
    class Form(wtforms.Form):
        name = wtforms.StringField(validators=[Unique(None, None, None)])
    Form()
  fails: [[flask-admin==1.6.1, wtforms==3.2.1], [flask-admin==1.6.1, wtforms==3.2]]
  passes: [[flask-admin==2.0.0, wtforms==3.2.1, as_of==2025-10-27], [flask-admin==1.6.1, wtforms==3.1.2]]
verified: {date: 2027-01-02, digest: "411ba2dc4f3c8d38"}
