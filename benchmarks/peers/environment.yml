name: ansatz-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - numpy<2.3
  - libblas=*=*openblas
  - scikit-learn
  - pandas
  - threadpoolctl
