# Lints and formats C++ and Python. Apart from the build tools, since Emscripten holds those to LLVM 21,
# whose clang-tidy also searches the libraries' headers and is several times slower.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-22=22.1.0
  - clang-tools=22.1.0
  - mypy=2.3.0
  - ruff=0.16.9
