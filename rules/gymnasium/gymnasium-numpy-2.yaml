title: Gymnasium's Acrobot uses np.float_, which NumPy 2 removed
when: {gymnasium: "<1", numpy: ">=2"}
breaks: feature
uses: ["gymnasium ~Acrobot"]
symptom: "AttributeError: `np.float_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import gymnasium
    env = gymnasium.make("Acrobot-v1")
    env.reset()
    env.step(0)
  fails: [[gymnasium==0.29.1, numpy==2.0.0]]
  passes: [[gymnasium==0.29.1, numpy==1.26.4], [gymnasium==1.0.0, numpy==2.0.0, as_of==2024-10-11]]
verified: {date: 2027-01-02, digest: "5925d1d93edbfa83"}
