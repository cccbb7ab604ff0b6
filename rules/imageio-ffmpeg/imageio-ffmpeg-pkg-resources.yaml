title: imageio-ffmpeg before 0.5 imports pkg_resources, which setuptools 82 removed
when: {imageio-ffmpeg: "<0.5", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2024-06-10
  probe: import imageio_ffmpeg
  fails: [[imageio-ffmpeg==0.4.9, setuptools==82.0.0]]
  passes: [[imageio-ffmpeg==0.5.0, setuptools==82.0.0], [imageio-ffmpeg==0.4.9, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "74da6518a5397aea"}
