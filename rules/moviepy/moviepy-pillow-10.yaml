title: Without OpenCV, moviepy 1 resizes with Image.ANTIALIAS, which Pillow 10 removed
when:
  moviepy: "<2"
  pillow: ">=10"
  opencv-python | opencv-python-headless | opencv-contrib-python | opencv-contrib-python-headless: absent
breaks: feature
uses: ["moviepy .resize"]
symptom: "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
date: 2023-07-01
references: [https://github.com/Zulko/moviepy/issues/2002]
fixes: [["pillow<10"], ["opencv-python-headless"]]  # moviepy 2 is a cure too, but renames resize
reproduce:
  python: "3.11"
  as_of: 2024-11-30
  probe: |
    import moviepy
    from moviepy.video.VideoClip import ColorClip
    clip = ColorClip((16, 16), color=(0, 0, 0), duration=1)
    if moviepy.__version__ < "2":
        from moviepy.video.fx.resize import resize
        resize(clip, 0.5)
    else:
        clip.resized(0.5)
  fails: [[moviepy==1.0.3, pillow==10.0.0]]
  passes:
    - [moviepy==1.0.3, pillow==9.5.0]
    - [moviepy==2.0.0, pillow==10.0.0]
    - [moviepy==1.0.3, pillow==10.0.0, opencv-python-headless==4.10.0.84]
verified: {date: 2027-01-02, digest: "e60fd7e033e7fe18"}
