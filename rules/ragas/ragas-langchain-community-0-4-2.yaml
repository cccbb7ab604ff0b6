title: Ragas imports the Vertex AI chat model that langchain-community 0.4.2 removed
when: {ragas: "*", langchain-community: ">=0.4.2"}
breaks: import
symptom: "No module named 'langchain_community.chat_models.vertexai'"
date: 2026-05-22
references: [https://github.com/vibrantlabsai/ragas/issues/2745]
reproduce:
  python: "3.11"
  as_of: 2026-05-24
  probe: import ragas
  fails: [[ragas==0.4.3, langchain-community==0.4.2]]
  passes: [[ragas==0.4.3, langchain-community==0.4.1]]
verified: {date: 2027-01-02, digest: "af9eb69c4ff1acc6"}
