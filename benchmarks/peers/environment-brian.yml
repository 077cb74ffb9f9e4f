# Brian2 and deeptime have no Python version in common.
name: ansatz-brian
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - numpy<2.3
  - brian2
