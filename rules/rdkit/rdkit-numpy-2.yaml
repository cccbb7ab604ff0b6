title: RDKit before 2024.3 is built for NumPy 1
when:
  rdkit | rdkit-pypi: "<2024.3"
  numpy: ">=2"
breaks: main
uses: ["rdkit"]
symptom: "_ARRAY_API not found"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-07-20
  probe: |
    import numpy
    from rdkit import Chem, DataStructs
    molecule = Chem.MolFromSmiles("CC")
    Chem.GetAdjacencyMatrix(molecule)
    DataStructs.ConvertToNumpyArray(Chem.RDKFingerprint(molecule), numpy.zeros(1))
  fails: [[rdkit==2023.9.6, numpy==2.0.0]]
  passes: [[rdkit==2024.3.3], [rdkit==2023.9.6, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "386297cfb2fb0171"}
