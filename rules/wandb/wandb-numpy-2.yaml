title: wandb before 0.17.2 uses np.float_, which NumPy 2 removed
when: {wandb: "<0.17.2", numpy: ">=2"}
breaks: import
symptom: "`np.float_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import wandb
  fails: [[wandb==0.17.1, numpy==2.0.0]]
  passes: [[wandb==0.17.2, numpy==2.0.0], [wandb==0.17.1, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "0a1d31202f711089"}
