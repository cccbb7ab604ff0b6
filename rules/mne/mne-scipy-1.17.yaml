title: MNE imports sph_harm, which SciPy 1.17 removed
when: {mne: "<1.10", scipy: ">=1.17"}
breaks: main
uses: [mne]
symptom: "ImportError: cannot import name 'sph_harm' from 'scipy.special'"
date: 2026-01-10
references: [https://github.com/mne-tools/mne-python/pull/13049]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: |
    import mne.io
    mne.io.RawArray
  fails: [[mne==1.9.0, scipy==1.17.0]]
  passes: [[mne==1.8.0, scipy==1.16.3], [mne==1.10.0, scipy==1.17.0]]
verified: {date: 2027-01-02, digest: "ec445d7bdbca29eb"}
