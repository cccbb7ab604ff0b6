title: torchlibrosa before 0.0.10 passes sizes by position, which librosa 0.10 refuses
when: {torchlibrosa: "<0.0.10", librosa: ">=0.10"}
breaks: main
uses: ["torchlibrosa", "panns_inference", "laion_clap"]
symptom: "pad_center() takes 1 positional argument but 2 were given"
date: 2023-02-20
references: [https://github.com/qiuqiangkong/torchlibrosa/issues/7]
reproduce:
  python: "3.10"
  as_of: 2023-04-01
  with: [torch==2.0.1, setuptools]
  probe: |
    from torchlibrosa.stft import STFT
    STFT(n_fft=8)
  fails: [[torchlibrosa==0.0.9, librosa==0.10.0]]
  passes: [[torchlibrosa==0.0.10, librosa==0.10.0], [torchlibrosa==0.0.9, librosa==0.9.2]]
verified: {date: 2027-01-02, digest: "dc0063e4c0826fce"}
