title: The pytest plug-in of web3 before 6.20.2 imports ContractName, which eth-typing 5 removed
when: {web3: "<6.20.2", eth-typing: ">=5"}
breaks: main
uses: [web3.tools.pytest_ethereum, ethpm, pytest]
symptom: "ImportError: cannot import name 'ContractName' from 'eth_typing'"
date: 2024-08-14
references: [https://github.com/ApeWorX/web3.py/issues/3346]
reproduce:
  python: "3.11"
  as_of: 2024-08-16
  with: [setuptools<80, pytest]
  probe: import web3.tools.pytest_ethereum.plugins
  fails: [[web3==6.11.0, eth-typing==5.0.0], [web3==6.20.1, eth-typing==5.0.0]]
  passes: [[web3==6.20.2], [web3==6.11.0, eth-typing==4.4.0]]
verified: {date: 2027-01-02, digest: "89efb30d90b5bc75"}
