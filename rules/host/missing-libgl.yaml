title: A package needs the system's graphics libraries, which servers and slim images lack
log:
  any: ['lib(GL|EGL|glib-2\.0|gthread-2\.0|SM|Xext|Xrender|xcb)\.so[.\d]*: cannot open shared object file']
advice: >-
  Install them: `apt-get install libgl1 libegl1 libglib2.0-0 libsm6 libxext6 libxrender1` on Debian and Ubuntu.
advice_for:
  cv2: >-
    If the program opens no windows, uninstall `opencv-python` and install `opencv-python-headless`, which needs none of
    them.
replaces: [missing-system-library]
references: [https://github.com/opencv/opencv-python/issues/370]
