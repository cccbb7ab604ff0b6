title: moviepy 1 loses the frame rate that it is given, under decorator 5
when: {moviepy: "<2", decorator: ">=5"}
breaks: main
uses: ["moviepy .write_videofile"]
symptom: "TypeError: must be real number, not NoneType"
date: 2021-04-01
references: [https://github.com/Zulko/moviepy/issues/1614]
fixes: [["decorator<5"]]  # moviepy 2 is a cure too, but has no moviepy.editor
reproduce:
  python: "3.10"
  as_of: 2024-11-30
  force: true
  probe: |
    from moviepy.video.VideoClip import ColorClip
    ColorClip((16, 16), color=(0, 0, 0), duration=0.2).write_videofile("out.mp4", fps=10, logger=None)
  fails: [[moviepy==1.0.3, decorator==5.1.1], [moviepy==1.0.3, decorator==5.0.5]]
  passes: [[moviepy==1.0.3, decorator==4.4.2], [moviepy==2.0.0, decorator==5.1.1]]
verified: {date: 2027-01-02, digest: "e106b4ff8fe62007"}
