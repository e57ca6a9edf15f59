cmake_minimum_required(VERSION 3.28...4.4)
project(Unbait VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The environment that ./dev creates.
file(REAL_PATH .toolchain/build UNBAIT_TOOLCHAIN)
list(APPEND CMAKE_PREFIX_PATH "${UNBAIT_TOOLCHAIN}")

# Fused multiply-adds would make scores differ between processors.
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -ffp-contract=off)
add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT EMSCRIPTEN)
  # The level that a browser needs for WASM SIMD.
  add_compile_options(-march=x86-64-v2)
endif()

enable_testing()
add_subdirectory(shared)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  add_subdirectory(native-host)
  # Never built; it gives clang-tidy the flags for the bindings.
  add_library(bindings_for_lint OBJECT EXCLUDE_FROM_ALL wasm/bindings.cpp)
  target_link_libraries(bindings_for_lint PRIVATE unbait_core)
endif()
add_subdirectory(tests)
