title: pydanclick 0.4.0 and 0.5.0 read __pydantic_fields__, which came with pydantic 2.10
when: {pydanclick: ">=0.4,<0.5.1", pydantic: "<2.10"}
breaks: main
uses: ["pydanclick"]
symptom: "AttributeError: __pydantic_fields__"
date: 2025-02-12
references: [https://github.com/felix-martel/pydanclick/pull/47]
reproduce:
  python: "3.11"
  as_of: 2025-06-01
  with: [click]
  probe: |
    import click
    from pydantic import BaseModel
    from pydanclick import from_pydantic
    class Config(BaseModel):
        epochs: int = 1
    @click.command()
    @from_pydantic(Config)
    def cli(config):
        assert config.epochs == 3
    cli(["--epochs", "3"])
  fails:
    - [pydanclick==0.5.0, pydantic==2.9.2]
    - [pydanclick==0.4.0, pydantic==2.9.2]
  passes:
    - [pydanclick==0.5.1, pydantic==2.9.2]
    - [pydanclick==0.3.0, pydantic==2.9.2]
    - [pydanclick==0.5.0, pydantic==2.10.0]
verified: {date: 2027-01-02, digest: "2b1c13979f2bc887"}
