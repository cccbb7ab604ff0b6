title: mdx-truly-sane-lists before 1.3 imports markdown.version, which Markdown 3.4 removed
when: {mdx-truly-sane-lists: "<1.3", markdown: ">=3.4.1"}
breaks: main
uses: [mdx_truly_sane_lists, "~mdx_truly_sane_lists"]
symptom: "ImportError: cannot import name 'version' from 'markdown'"
date: 2022-07-15
references: [https://github.com/radude/mdx_truly_sane_lists/issues/9]
fixes: [["mdx-truly-sane-lists>=1.3"], ["markdown<3.4.1"]]
reproduce:
  python: "3.10"
  as_of: 2022-07-17
  probe: |
    import markdown
    markdown.markdown("- a", extensions=["mdx_truly_sane_lists"])
  fails: [[mdx-truly-sane-lists==1.2, markdown==3.4.1]]
  passes:
    - [mdx-truly-sane-lists==1.3, markdown==3.4.1, as_of==2022-07-21]
    - [mdx-truly-sane-lists==1.2, markdown==3.3.7]
verified: {date: 2027-01-02, digest: "fcda8309e4093f22"}
