# Trains, evaluates and benchmarks the models.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - fasttext=0.9.2
  - gensim=4.4.0
  - liblightgbm=4.7.0=*cpu*
  - lightgbm=4.7.0
  - matplotlib-base=3.11.2
  - onnx=1.21
  - onnxruntime=1.24.2=*cpu*
  - optuna=4.8.0
  - pandas=3.0.6
  - py-xgboost=3.4.2=*cpu*
  - pytorch-cpu=2.10
  - scikit-learn=1.9.1
  - skl2onnx=1.20.0
  - textblob=0.15.3
  - time
  - timm=1.0.27
  - torchvision=0.25=*cpu*
  - transformers=5.17.0
  - wordfreq=3.1.1
