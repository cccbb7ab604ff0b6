title: ODMantic 1.0.0 and 1.0.1 annotate model_config, which pydantic 2.7 refuses as a field name
when: {odmantic: ">=1,<1.0.2", pydantic: ">=2.7"}
breaks: main
uses: ["odmantic"]
symptom: "`model_config` cannot be used as a model field name"
date: 2024-04-11
references: [https://github.com/art049/odmantic/issues/451]
fixes: [["odmantic>=1.0.2"], ["pydantic<2.7"]]
reproduce:
  python: "3.10"
  as_of: 2024-05-01
  probe: |
    from odmantic import Model
    class Foo(Model):
        foo: str
    assert Foo(foo="bar").foo == "bar"
  fails:
    - [odmantic==1.0.1, pydantic==2.7.0]
    - [odmantic==1.0.0, pydantic==2.7.0]
    - [odmantic==1.0.1, pydantic, as_of==2027-01-01]
  passes:
    - [odmantic==1.0.2, pydantic==2.7.0]
    - [odmantic==1.0.1, pydantic==2.6.4]
    - [odmantic==0.9.2, pydantic==1.10.15]
verified: {date: 2027-01-02, digest: "8080d65b92db6d36"}
