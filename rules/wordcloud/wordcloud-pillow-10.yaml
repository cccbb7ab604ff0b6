title: wordcloud measures words with ImageDraw.textsize, which Pillow 10 removed
when: {wordcloud: "<1.9.1.1", pillow: ">=10"}
breaks: main
uses: [wordcloud.WordCloud]
symptom: "AttributeError: 'ImageDraw' object has no attribute 'textsize'"
date: 2023-07-01
references: [https://github.com/amueller/word_cloud/issues/780]
reproduce:
  python: "3.10"
  as_of: 2023-07-15
  probe: |
    from wordcloud import WordCloud
    WordCloud(width=60, height=40).generate("one word")
  fails: [[wordcloud==1.8.2.2, pillow==10.0.0]]
  passes: [[wordcloud==1.8.2.2, pillow==9.5.0], [wordcloud==1.9.1.1, pillow==10.0.0]]
verified: {date: 2027-01-02, digest: "eb7b01e2de1622f6"}
