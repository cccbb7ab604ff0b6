title: The distribution azure-storage overwrites the package azure.storage.blob that azure-storage-blob ships
exclusive: [azure-storage-blob, azure-storage]
breaks: main
uses: [azure.storage.blob]
symptom: "ImportError: cannot import name '...' from 'azure.storage.blob'"
date: 2019-10-31
references: [https://github.com/Azure/azure-storage-python/issues/694]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: from azure.storage.blob import BlobServiceClient
  fails: [[azure-storage-blob==12.20.0, azure-storage==0.36.0]]
  passes: [[azure-storage-blob==12.20.0]]
verified: {date: 2027-01-02, digest: "09185ef8e68f98fb"}
