title: Gym's environment checker uses np.bool8, which NumPy 2 removed
when: {gym: ">=0.25", numpy: ">=2"}
breaks: main
uses: [gym.make, gym.vector.make]
symptom: "AttributeError: module 'numpy' has no attribute 'bool8'"
date: 2024-06-16
references: [https://github.com/openai/gym/issues/3294]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import gym
    env = gym.make("CartPole-v1")
    env.reset()
    env.step(0)
  fails: [[gym==0.26.2, numpy==2.0.0], [gym==0.25.0, numpy==2.0.0]]
  passes: [[gym==0.26.2, numpy==1.26.4], [gym==0.17.3, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "63bbb3ffd586631d"}
