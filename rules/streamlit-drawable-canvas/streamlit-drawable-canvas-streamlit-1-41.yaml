title: streamlit-drawable-canvas 0.9 shows a background through image_to_url, which Streamlit 1.41 moved
when: {streamlit-drawable-canvas: ">=0.9,<0.10", streamlit: ">=1.41"}
breaks: feature
uses: ["streamlit_drawable_canvas background_image="]
symptom: "module 'streamlit.elements.image' has no attribute 'image_to_url'"
date: 2024-12-10
references: [https://github.com/andfanilo/streamlit-drawable-canvas/issues/156]
reproduce:
  python: "3.11"
  as_of: 2024-12-12
  probe: |
    from streamlit.testing.v1 import AppTest
    def page():
        from PIL import Image
        from streamlit_drawable_canvas import st_canvas
        st_canvas(background_image=Image.new("RGB", (4, 4)))
    app = AppTest.from_function(page).run(timeout=60)
    assert not app.exception, app.exception[0].message
  fails: [[streamlit-drawable-canvas==0.9.3, streamlit==1.41.0]]
  passes:
    - [streamlit-drawable-canvas==0.9.3, streamlit==1.40.2]
    - [streamlit-drawable-canvas==0.8.0, streamlit==1.41.0]
    - [streamlit-drawable-canvas==0.10.0, as_of==2026-09-05]
verified: {date: 2027-01-02, digest: "6ac0188f6b0d0ed8"}
