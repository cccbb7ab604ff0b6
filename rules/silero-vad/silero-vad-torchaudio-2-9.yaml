# The edge is where torchaudio removed the function. The nearest passing release run is 2.0.2.
title: read_audio of silero-vad before 6.1 calls list_audio_backends, which torchaudio 2.9 removed
when: {silero-vad: "<6.1", torchaudio: ">=2.9"}
breaks: main
uses: ["silero_vad.read_audio"]
symptom: "module 'torchaudio' has no attribute 'list_audio_backends'"
date: 2025-10-15
references: [https://github.com/snakers4/silero-vad/issues/715]
advice: From torchaudio 2.9, reading audio also needs torchcodec and FFmpeg.
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4, soundfile]
  probe: |
    import silero_vad, soundfile, torch, torchaudio
    soundfile.write("a.wav", [0.0] * 9, 16000)
    torchaudio.load = lambda *arguments, **options: (torch.zeros(1, 9), 16000)  # so that FFmpeg is not needed
    silero_vad.read_audio("a.wav")
  fails: [[silero-vad==6.0.0, torch==2.9.1, torchaudio==2.9.1]]
  passes:
    - [silero-vad==6.1.0, torch==2.9.1, torchaudio==2.9.1]
    - [silero-vad==6.0.0, torch==2.0.1, torchaudio==2.0.2, python==3.10]
verified: {date: 2027-01-02, digest: "407ec5fc94be3b98"}
