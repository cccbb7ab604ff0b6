title: Gradio 4 to 5.20 cannot describe file components with the schemas of pydantic 2.11, so its pages fail
when: {gradio: ">=4,<5.21", pydantic: ">=2.11"}
breaks: main
uses:
  - "gradio.Audio"
  - "gradio.Image"
  - "gradio.File"
  - "gradio.Video"
  - "gradio.Gallery"
  - "gradio.Chatbot"
  - "gradio.ChatInterface"
  - "gradio.UploadButton"
  - "gradio.DownloadButton"
  - "gradio.ImageEditor"
  - "gradio.MultimodalTextbox"
symptom: "TypeError: argument of type 'bool' is not iterable"
date: 2025-03-27
references: [https://github.com/SWivid/F5-TTS/pull/930]
reproduce:
  python: "3.10"
  as_of: 2025-04-01
  probe: |
    import os
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    import gradio as gr
    demo = gr.Interface(lambda clip: "heard", gr.Audio(), gr.Textbox())
    demo.get_api_info() if hasattr(demo, "get_api_info") else gr.blocks.get_api_info(demo.config)
  fails: [[gradio==5.20.1, pydantic==2.11.0]]
  passes: [[gradio==5.21.0, pydantic==2.11.0], [gradio==5.20.1, pydantic==2.10.6], [gradio==3.50.2, pydantic==2.11.0]]
verified: {date: 2027-01-02, digest: "7cbc5c8e46f0ed64"}
