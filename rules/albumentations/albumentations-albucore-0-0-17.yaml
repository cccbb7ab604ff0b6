title: Albumentations 1.4.8 to 1.4.15 imports preserve_channel_dim from where albucore 0.0.17 no longer has it
when: {albumentations: ">=1.4.8,<1.4.16", albucore: ">=0.0.17"}
breaks: import
symptom: "cannot import name 'preserve_channel_dim' from 'albucore.utils'"
date: 2024-09-20
references: [https://github.com/albumentations-team/albumentations/issues/1946]
reproduce:
  python: "3.11"
  as_of: 2024-09-22
  probe: |
    import os
    os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"
    import albumentations
  fails: [[albumentations==1.4.15, albucore==0.0.17]]
  passes:
    - [albumentations==1.4.7, albucore==0.0.17]
    - [albumentations==1.4.16, albucore==0.0.17]
    - [albumentations==1.4.15, albucore==0.0.16]
verified: {date: 2027-01-02, digest: "c47aa188eb6f0a1e"}
