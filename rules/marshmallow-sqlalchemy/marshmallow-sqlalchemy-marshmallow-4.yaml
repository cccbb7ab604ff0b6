title: marshmallow-sqlalchemy before 1.0 uses marshmallow.__version__, which marshmallow 4 removed
when: {marshmallow-sqlalchemy: "<1", marshmallow: ">=4"}
breaks: main
uses: [marshmallow_sqlalchemy, flask_marshmallow]
symptom: "AttributeError: module 'marshmallow' has no attribute '__version__'"
date: 2025-04-17
references: [https://marshmallow.readthedocs.io/en/latest/upgrading.html#upgrading-to-4-0]
fixes: [["marshmallow-sqlalchemy>=1.4.2"], ["marshmallow<4"]]
reproduce:
  python: "3.11"
  as_of: 2025-04-19
  probe: |
    import sqlalchemy as sa
    from marshmallow_sqlalchemy import SQLAlchemyAutoSchema
    class Item(SQLAlchemyAutoSchema):
        class Meta:
            table = sa.Table("t", sa.MetaData(), sa.Column("id", sa.Integer, primary_key=True))
    Item().load({"id": 1})
  fails: [[marshmallow-sqlalchemy==0.30.0, marshmallow==4.0.0]]
  passes:
    - [marshmallow-sqlalchemy==1.0.0, marshmallow==4.0.0]
    - [marshmallow-sqlalchemy==0.30.0, marshmallow==3.26.2, as_of==2025-12-24]
verified: {date: 2027-01-02, digest: "e5ef803a16b91431"}
