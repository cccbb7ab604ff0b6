title: click-prompt 0.6.4 and 0.6.5 put Click 8.3's marker for no default into the user's answer
when: {click-prompt: ">=0.6.4,<0.7.0", click: ">=8.3.0"}
breaks: main
uses: [click_prompt]
effect: wrong-result
symptom: "AssertionError: Sentinel.UNSETAda"
date: 2025-09-18
references: [https://github.com/markusgrotz/click-prompt/pull/18]
reproduce:
  python: "3.12"
  as_of: 2025-12-01
  probe: |
    import click
    from click_prompt import input_text_option
    from prompt_toolkit.application import create_app_session
    from prompt_toolkit.input import create_pipe_input
    from prompt_toolkit.output import DummyOutput
    @click.command()
    @input_text_option("--name")
    def greet(name):
        assert name == "Ada", name
    with create_pipe_input() as keys, create_app_session(input=keys, output=DummyOutput()):
        keys.send_text("Ada\r")
        greet([], standalone_mode=False)
  fails:
    - [click-prompt==0.6.4, click==8.3.1]
    - [click-prompt==0.6.5, click==8.3.1]
    - [click-prompt==0.6.5, click==8.3.0]
    - [click-prompt==0.6.5, click==8.5.1, as_of==2026-11-06]
  passes:
    - [click-prompt==0.6.3, click==8.3.1]
    - [click-prompt==0.7.0, click==8.3.1, as_of==2025-12-22]
    - [click-prompt==0.6.5, click==8.2.1]
verified: {date: 2027-01-02, digest: "3ba356c17436588f"}
