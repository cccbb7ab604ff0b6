title: Flask-SQLAlchemy copies a MappedAsDataclass base, which SQLAlchemy 2.1 refuses as already a dataclass
when: {flask-sqlalchemy: "*", sqlalchemy: ">=2.1"}
breaks: feature
uses: [flask_sqlalchemy sqlalchemy.orm.MappedAsDataclass]
symptom: "FlaskSQLAlchemyBase'> is already a dataclass"
date: 2026-09-24
references: [https://github.com/pallets-eco/flask-sqlalchemy/issues/1420]
reproduce:
  python: "3.12"
  as_of: 2026-12-01
  probe: |
    from flask_sqlalchemy import SQLAlchemy
    from sqlalchemy.orm import DeclarativeBase, MappedAsDataclass, Mapped, mapped_column
    class Base(DeclarativeBase, MappedAsDataclass):
        pass
    db = SQLAlchemy(model_class=Base)
    class User(db.Model):
        id: Mapped[int] = mapped_column(primary_key=True)
  fails:
    - [flask-sqlalchemy==3.1.0, sqlalchemy==2.1.0]
    - [flask-sqlalchemy==3.1.1, sqlalchemy==2.1.0]
    - [flask-sqlalchemy==3.1.1, sqlalchemy==2.1.10, as_of==2026-12-04]
  passes:
    - [flask-sqlalchemy==3.1.1, sqlalchemy==2.0.59, as_of==2026-12-04]
verified: {date: 2027-01-02, digest: "efc2d67465c27975"}
