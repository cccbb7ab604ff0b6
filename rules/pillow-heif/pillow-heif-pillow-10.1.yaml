title: pillow-heif assigns to Image.mode, which Pillow 10.1 made read-only
when: {pillow-heif: "<0.13.0", pillow: ">=10.1"}
breaks: main
uses: ["pillow_heif.register_heif_opener"]
symptom: ["AttributeError: can't set attribute", "property 'mode' of ... object has no setter"]
date: 2023-10-15
references: [https://github.com/bigcat88/pillow_heif/pull/122]
reproduce:
  python: "3.10"
  as_of: 2023-10-18
  probe: |
    import pillow_heif
    from PIL import Image
    pillow_heif.register_heif_opener()
    Image.new("RGB", (64, 64)).save("a.heic")
    Image.open("a.heic").load()
  fails: [[pillow-heif==0.12.0, pillow==10.1.0], [pillow-heif==0.3.0, pillow==10.1.0]]
  passes: [[pillow-heif==0.13.0, pillow==10.1.0], [pillow-heif==0.12.0, pillow==10.0.1]]
verified: {date: 2027-01-02, digest: "3622be01c1f47ae2"}
