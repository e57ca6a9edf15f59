# Builds and tests the project.
channels: [conda-forge, nodefaults]
dependencies:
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
  - ninja=1.13.2
  - nlohmann_json=3.12.0
  - nodejs=26.10
  - onnxruntime-cpp=1.24.2=*cpu*
  - zlib=1.3
