title: flake8-black before 0.3.7 calls decode_bytes without the mode that black 25.9 requires
when: {flake8-black: "<0.3.7", black: ">=25.9"}
breaks: main
uses: [flake8, flake8_black]
symptom: "decode_bytes() missing ...argument...'mode'"
date: 2025-09-19
references: [https://github.com/peterjc/flake8-black/commit/828cbe2a4e31]
reproduce:
  python: "3.12"
  as_of: 2025-09-21
  probe: |
    import pathlib
    from flake8.main.cli import main
    pathlib.Path("a.py").write_text("x = 1\n")
    raise SystemExit(main(["a.py"]))
  fails: [[flake8-black==0.3.6, black==25.9.0]]
  passes: [[flake8-black==0.3.7], [flake8-black==0.3.6, black==25.1.0]]
verified: {date: 2027-01-02, digest: "85378728ce6e0445"}
