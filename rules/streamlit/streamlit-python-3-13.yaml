# The edge is from the source. Release 1.26 caps NumPy and Pillow below their first wheels for this Python.
title: Streamlit before 1.26 imports imghdr, which Python 3.13 removed
when: {streamlit: "<1.26", python: ">=3.13", standard-imghdr: absent}
breaks: import
symptom: "No module named 'imghdr'"
date: 2024-10-07
references: [https://github.com/python/cpython/pull/126709]
reproduce:
  python: "3.13"
  as_of: 2024-11-01
  with: [altair==4.2.2, protobuf==3.20.3, setuptools]
  probe: import streamlit
  fails: [[streamlit==1.19.0]]
  passes: [[streamlit==1.40.0], [streamlit==1.19.0, standard-imghdr==3.13.0], [streamlit==1.19.0, python==3.12]]
verified: {date: 2027-01-02, digest: "3bb6f16b61eac3bd"}
