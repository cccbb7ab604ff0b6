# Each row follows the torch that the release's own wheels require.
title: torchaudio's library loads only with the torch release it was built for
pairs:
  packages: [torchaudio, torch]
  rows:
    "==0.5.*": "==1.5.*"
    "==0.6.*": "==1.6.*"
    "==0.7.*": "==1.7.*"
    "==0.8.*": "==1.8.*"
    "==0.9.*": "==1.9.*"
    "==0.10.*": "==1.10.*"
    "==0.11.*": "==1.11.*"
    "==0.12.*": "==1.12.*"
    "==0.13.*": "==1.13.*"
    "==2.0.*": "==2.0.*"
    "==2.1.*": "==2.1.*"
    "==2.2.*": "==2.2.*"
    "==2.3.*": "==2.3.*"
    "==2.4.*": "==2.4.*"
    "==2.5.*": "==2.5.*"
    "==2.6.*": "==2.6.*"
    "==2.7.*": "==2.7.*"
    "==2.8.*": "==2.8.*"
    "==2.9.*": "==2.9.*"
    "==2.10.*": ">=2.10"
    "==2.11.*": ">=2.11"
breaks: main
uses: ["torchaudio"]
symptom:
  - "/torchaudio/...: undefined symbol"
  - "Could not load this library: ...torchaudio"
  - "libtorch_cuda_cpp.so: cannot open shared object file"
date: 2020-04-21
references: [https://github.com/pytorch/audio/blob/main/docs/source/installation.rst]
reproduce:
  python: "3.10"
  as_of: 2023-08-01
  force: true
  probe: import torchaudio
  fails: [[torchaudio==0.13.1, torch==2.0.1]]
  passes: [[torchaudio==2.0.2, torch==2.0.1]]
verified: {date: 2027-01-02, digest: "cd87d19f056c843e"}
