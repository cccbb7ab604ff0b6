# Not run: the library also needs FFmpeg's shared libraries on the machine.
title: torchcodec's library loads only with the torch releases of its official table
pairs:
  packages: [torchcodec, torch]
  rows:
    "==0.0.3": "==2.4.*"
    "==0.1.*": "==2.5.*"
    "==0.2.*": "==2.6.*"
    ">=0.3,<0.6": "==2.7.*"
    ">=0.6,<0.8": "==2.8.*"
    ">=0.8,<0.10": "==2.9.*"
    "==0.10.*": "==2.10.*"
    "==0.11.*": "==2.11.*"
    ">=0.12,<0.14": ">=2.11"
breaks: main
uses: ["torchcodec", "torchaudio.load", "torchaudio.save"]
symptom: "RuntimeError: Could not load libtorchcodec"
date: 2025-01-29
references: [https://github.com/meta-pytorch/torchcodec/blob/main/README.md]
