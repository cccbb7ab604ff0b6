title: LangChain before 0.0.332 calls the interface that openai 1 removed
when: {langchain: "<0.0.332", openai: ">=1"}
breaks: main
uses:
  - "langchain .ChatOpenAI"
  - "langchain.chat_models"
  - "langchain.llms.OpenAI"
  - "langchain.llms.openai"
  - "langchain.OpenAI"
  - "langchain.embeddings.OpenAIEmbeddings"
  - "langchain.embeddings.openai"
symptom:
  - "module 'openai' has no attribute 'error'"
  - "`openai` has no `ChatCompletion` attribute"
date: 2023-11-06
references: [https://github.com/llm-workflow-engine/llm-workflow-engine/issues/329]
reproduce:
  python: "3.11"
  as_of: 2023-11-08
  with: [httpx]
  probe: |
    import httpx
    from langchain.chat_models import ChatOpenAI
    reply = {"choices": [{"message": {"role": "assistant", "content": "a"}}], "usage": {}}
    httpx.Client.send = lambda self, request, **options: httpx.Response(200, json=reply, request=request)
    import openai
    if openai.version.VERSION.startswith("0."):
        openai.ChatCompletion.create = lambda **options: reply
    assert ChatOpenAI(openai_api_key="none").predict("b") == "a"
  fails: [[langchain==0.0.331, openai==1.0.0]]
  passes: [[langchain==0.0.332, openai==1.0.0], [langchain==0.0.331, openai==0.28.1]]
verified: {date: 2027-01-02, digest: "ba5387b9ed94a21c"}
