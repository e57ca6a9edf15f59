# Only the fuzz preset can link it; the others give clang-tidy its flags.
add_executable(fuzz EXCLUDE_FROM_ALL targets.cpp)
target_compile_definitions(fuzz PRIVATE UNBAIT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz PRIVATE unbait_streams)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
