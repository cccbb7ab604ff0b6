# Not run: the operators need a GPU. The rows are the torch that each wheel was built for.
title: xFormers' CUDA operators load only with the torch release they were built for
pairs:
  packages: [xformers, torch]
  rows:
    "==0.0.16": "==1.13.*"
    ">=0.0.17,<=0.0.21": "==2.0.*"
    "==0.0.23": "==2.1.*"
    ">=0.0.24,<=0.0.25": "==2.2.*"
    "==0.0.26": "==2.3.*"
    "==0.0.30": "==2.7.*"
    "==0.0.31": "==2.7.*"
    "==0.0.32": "==2.8.*"
    "==0.0.33": "==2.9.*"
    ">=0.0.34,<=0.0.36": ">=2.10"
breaks: main
uses: ["xformers", ".enable_xformers_memory_efficient_attention"]
symptom: "xFormers can't load C++/CUDA extensions"
date: 2023-03-15
references: [https://github.com/facebookresearch/xformers/blob/main/CHANGELOG.md]
