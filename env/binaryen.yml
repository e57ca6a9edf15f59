# Emscripten 4.0.9 needs a newer Binaryen than its package allows beside it.
channels: [conda-forge, nodefaults]
dependencies:
  - binaryen=121
