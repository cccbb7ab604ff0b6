title: questionary before 2.1.1 walks a layout that prompt_toolkit 3.0.52 changed
when: {questionary: "<2.1.1", prompt-toolkit: ">=3.0.52"}
breaks: main
uses: ["questionary.select", "questionary.checkbox", "questionary.rawselect", "questionary.prompt"]
symptom: "AttributeError: 'VSplit' object has no attribute 'content'"
date: 2025-08-27
references: [https://github.com/tmbo/questionary/issues/457]
reproduce:
  python: "3.11"
  as_of: 2025-08-29
  probe: |
    import questionary
    questionary.select("Which?", ["one", "two"])
  fails: [[questionary==2.1.0, prompt-toolkit==3.0.52]]
  passes: [[questionary==2.1.1, prompt-toolkit==3.0.52], [questionary==2.1.0, prompt-toolkit==3.0.51]]
verified: {date: 2027-01-02, digest: "bf3cd7650539616c"}
