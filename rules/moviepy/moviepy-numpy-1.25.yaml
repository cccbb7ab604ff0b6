title: MoviePy 1 stacks sound from a generator, which NumPy 1.25 rejects
when: {moviepy: "<2", numpy: ">=1.25"}
breaks: feature
uses: [".to_soundarray"]
symptom: "TypeError: arrays to stack must be passed as a \"sequence\" type such as list or tuple"
date: 2023-06-17
references: [https://github.com/Zulko/moviepy/issues/2025]
reproduce:
  python: "3.11"
  as_of: 2023-06-20
  with: [setuptools]
  probe: |
    import numpy
    from moviepy.audio.AudioClip import AudioArrayClip
    clip = AudioArrayClip(numpy.zeros((88200, 2)), fps=44100)
    clip.to_soundarray(fps=44100)
  fails: [[moviepy==1.0.3, numpy==1.25.0]]
  passes:
    - [moviepy==1.0.3, numpy==1.24.4, as_of==2023-06-26]
    - [moviepy==2.0.0, numpy==1.25.0, as_of==2024-11-22]
verified: {date: 2027-01-02, digest: "c019ae1a95453c42"}
