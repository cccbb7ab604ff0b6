# The edge at torch 2.6 is where torch.load changed its default. The nearest releases run are 2.0.1 and 2.9.1.
title: Lightning 2.6 loads checkpoints with torch's weights_only default, which refuses saved hyperparameters
when:
  pytorch-lightning | lightning: ">=2.6"
  torch: ">=2.6"
breaks: feature
uses:
  - ".load_from_checkpoint omegaconf"
  - ".load_from_checkpoint hydra"
  - "ckpt_path= omegaconf"
  - "ckpt_path= hydra"
  - ".load_checkpoint omegaconf"
symptom: "Weights only load failed"
date: 2025-11-28
references: [https://github.com/open-retina/open-retina/pull/186]
advice: >-
  For a checkpoint that you trust, pass weights_only=False to load_from_checkpoint, or allow its classes with
  torch.serialization.add_safe_globals.
reproduce:
  python: "3.11"
  as_of: 2025-12-15
  with: [numpy==1.26.4, omegaconf==2.3.0]
  force: true
  probe: |
    import omegaconf, torch
    from lightning_fabric.plugins import TorchCheckpointIO
    torch.save({"hyper_parameters": omegaconf.OmegaConf.create([2, 1])}, "net.ckpt")
    TorchCheckpointIO().load_checkpoint("net.ckpt")
  fails: [[pytorch-lightning==2.6.0, torch==2.9.1]]
  passes: [[pytorch-lightning==2.5.6, torch==2.9.1], [pytorch-lightning==2.6.0, torch==2.0.1, python==3.10]]
verified: {date: 2027-01-02, digest: "3924a005acbfacf4"}
