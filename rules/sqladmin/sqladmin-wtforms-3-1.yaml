title: The select fields of SQLAdmin before 0.15.2 yield three values a choice, and WTForms 3.1.0 unpacks four
when: {sqladmin: "<0.15.2", wtforms: "==3.1.0"}
breaks: main
uses: ["sqladmin.ModelView"]
symptom: "ValueError: not enough values to unpack (expected 4, got 3)"
date: 2023-10-10
references: [https://github.com/smithyhq/sqladmin/issues/645]
reproduce:
  python: "3.11"
  as_of: 2023-11-10
  with: [httpx]
  probe: |
    from sqladmin import Admin, ModelView
    from sqlalchemy import Column, Enum, Integer, create_engine
    from sqlalchemy.orm import declarative_base
    from starlette.applications import Starlette
    from starlette.testclient import TestClient
    class User(declarative_base()):
        __tablename__ = "users"
        id = Column(Integer, primary_key=True)
        role = Column(Enum("staff", "guest"))
    class UserAdmin(ModelView, model=User):
        pass
    app = Starlette()
    Admin(app, create_engine("sqlite://")).add_view(UserAdmin)
    assert TestClient(app).get("/admin/user/create").status_code == 200
  fails:
    - [sqladmin==0.15.1, wtforms==3.1.0]
  passes:
    - [sqladmin==0.15.2]
    - [sqladmin==0.15.1, wtforms==3.0.1]
    - [sqladmin==0.15.1, wtforms==3.1.1]
verified: {date: 2027-01-02, digest: "e87cf7460f4a5f1d"}
