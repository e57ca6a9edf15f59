# Trains, evaluates and benchmarks the models.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - fasttext=0.9.2
  - gensim=4.4.0
  - matplotlib-base=3.11.2
  - onnx=1.21
  - onnxruntime=1.24.2=*cpu*
  - pandas=3.0.6
  - pytorch-cpu=2.10
  - scikit-learn=1.9.1
  - skl2onnx=1.20.0
  - textblob=0.15.3
  - time
  - transformers=5.17.0
  - wordfreq=3.1.1
