# Builds, lints and tests the project.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-tools=21.1.8
  - clangxx=21.1.8
  - cli11=2.7.2
  - cmake=4.4.4
  - compiler-rt=21.1.8
  - cxx-compiler
  - gxx=15.3
  - emscripten=4.0.9
  - icu=78.3
  - libboost-headers=1.91
  - libcurl=8
  - libjpeg-turbo=3.2
  - libpng=1.6
  - libwebp-base=1.6
  - mypy=2.3.0
  - ninja=1.13.2
  - nlohmann_json=3.12.0
  - nodejs=26.10
  - onnxruntime-cpp=1.24.2=*cpu*
  - ruff=0.16.9
  - zlib=1.3
