if(NOT EMSCRIPTEN)
  find_package(ICU 78 REQUIRED COMPONENTS uc)
  add_executable(make_unicode_tables tools/make_unicode_tables.cpp)
  target_include_directories(make_unicode_tables PRIVATE .)
  target_link_libraries(make_unicode_tables PRIVATE ICU::uc)
  set(UNBAIT_UNICODE_TABLES "${CMAKE_CURRENT_BINARY_DIR}/unicode_tables.cpp")
  add_custom_command(
    OUTPUT "${UNBAIT_UNICODE_TABLES}"
    COMMAND make_unicode_tables "${UNBAIT_UNICODE_TABLES}"
    DEPENDS make_unicode_tables
    VERBATIM)
endif()

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/tools/[^/]*$")
add_library(unbait_core STATIC ${sources} "${UNBAIT_UNICODE_TABLES}")
target_include_directories(unbait_core PUBLIC .)
# Only header-only libraries are used, so one folder serves both targets.
target_include_directories(unbait_core SYSTEM PUBLIC "${UNBAIT_TOOLCHAIN}/include")
