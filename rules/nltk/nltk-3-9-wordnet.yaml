title: NLTK 3.9.0 loads the WordNet data when it is imported, so it cannot be imported to download it
when: {nltk: "==3.9.0"}
breaks: main
uses: ["nltk"]
symptom: "Resource ...wordnet... not found"
date: 2024-08-18
references: [https://github.com/nltk/nltk/issues/3308, https://github.com/nltk/nltk/issues/3315]
advice: It imports only where the WordNet data was downloaded earlier.
reproduce:
  python: "3.11"
  as_of: 2024-08-20
  probe: import nltk
  fails: [[nltk==3.9]]
  passes: [[nltk==3.8.1], [nltk==3.9.1]]
verified: {date: 2027-01-02, digest: "a25a88d38bc5d8c4"}
