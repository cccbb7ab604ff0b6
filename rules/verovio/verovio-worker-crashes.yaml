title: verovio after 5.0.0 is reported to segfault more often in long data-loading runs
when: {verovio: ">5.0.0"}
breaks: main
effect: crash
symptom: "DataLoader worker (pid ...) is killed by signal: Segmentation fault"
date: 2026-03-24
references: [https://github.com/antoniorv6/SMT/issues/38]
advice: >-
  The pin makes the crash rarer without ending it. Our own runs confirm extra crashes only from 5.7.0 to 6.2.1, on
  kern rests that have no duration. Damaged scores abort every release, so validate them before rendering.
fixes: [["verovio==5.0.0"]]
