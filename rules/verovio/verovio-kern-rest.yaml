title: verovio 5.7 to 6.2 segfaults on a kern rest that has no duration
when: {verovio: ">=5.7.0,<6.3.0"}
breaks: main
uses: ["~**kern", "verovio ~kern", "verovio ~.krn", "verovio ~humdrum"]
effect: crash
symptom: "Segmentation fault"
date: 2025-12-02
references: [https://github.com/rism-digital/verovio/issues/4435, https://github.com/antoniorv6/SMT/issues/38]
advice: Give every rest a duration (4r, not r). That this is the crash of the SMT report is unproven.
fixes: [["verovio==5.0.0"], ["verovio>=6.3.0"], ["verovio<5.7.0"]]
replaces: [verovio-worker-crashes]
reproduce:
  python: "3.11"
  as_of: 2026-05-24
  probe: |
    import verovio
    verovio.toolkit().loadData("**kern\n*clefG2\n*M2/4\n4c\nr\n=\n2e\n*-\n")
  fails: [[verovio==6.2.1], [verovio==5.7.0]]
  passes: [[verovio==5.6.0], [verovio==6.3.0, as_of==2026-08-21]]
verified: {date: 2027-01-02, digest: "236731ef64b73197"}
