name: ansatz-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - numpy<2.3
  - libblas=*=*openblas
  - scikit-learn
  - pandas
  - hmmlearn
  - deeptime
  - pot
  - lightgbm
  - threadpoolctl
  - matplotlib-base
  - networkx
  - python-igraph
  - polars
  - python-duckdb
  - statsmodels
  - vega_datasets
