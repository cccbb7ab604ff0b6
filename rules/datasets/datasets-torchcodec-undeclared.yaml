title: From 4.0, datasets decodes audio through torchcodec, which only its audio extra installs
when: {datasets: ">=4", torchcodec: absent}
breaks: feature
uses: ["datasets.Audio", "datasets.features.Audio", "datasets ~audio ~array"]
symptom: "audio data, please install 'torchcodec'"
date: 2025-07-09
references: [https://github.com/huggingface/datasets/issues/7678]
advice: torchcodec must match the release of torch, and needs FFmpeg's shared libraries.
fixes: [["datasets<4"], ["torchcodec"]]
reproduce:
  python: "3.11"
  as_of: 2025-07-12
  with: [soundfile, librosa]
  probe: |
    import datasets
    data = datasets.Dataset.from_dict({"audio": ["a.wav"]}).cast_column("audio", datasets.Audio())
    import soundfile
    soundfile.write("a.wav", [0.0] * 9, 16000)
    data[0]
  fails: [[datasets==4.0.0]]
  passes: [[datasets==3.6.0]]
verified: {date: 2027-01-02, digest: "3af02b183128d810"}
