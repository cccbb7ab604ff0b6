title: The distributions python-gnupg and gnupg both install gnupg, and one hides or overwrites the other
exclusive: [python-gnupg, gnupg]
breaks: feature
uses: ["gnupg gnupghome=", "gnupg gpgbinary="]
symptom: "got an unexpected keyword argument 'gnupghome'"
date: 2017-09-06
references: [https://github.com/quulah/pass2bitwarden/issues/3]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: |
    import gnupg, inspect
    inspect.signature(gnupg.GPG).bind(gnupghome=".")
  fails: [[python-gnupg==0.5.2, gnupg==2.3.1]]
  passes: [[python-gnupg==0.5.2]]
verified: {date: 2027-01-02, digest: "fbd07f3a4dd97d82"}
