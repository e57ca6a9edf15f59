find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(unbait ${sources})
target_include_directories(unbait PRIVATE .)
target_include_directories(unbait SYSTEM PRIVATE "${UNBAIT_TOOLCHAIN}/include/onnxruntime/core/session")
target_compile_definitions(unbait PRIVATE UNBAIT_VERSION="${PROJECT_VERSION}" BOOST_DLL_USE_STD_FS
  UNBAIT_SYSTEM="$<IF:$<PLATFORM_ID:Darwin>,macos,$<IF:$<PLATFORM_ID:Windows>,windows,linux>>")
target_link_libraries(unbait PRIVATE unbait_core Threads::Threads ${CMAKE_DL_LIBS})
foreach(name onnxruntime curl z turbojpeg png16 webpdecoder)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  target_link_libraries(unbait PRIVATE "${${name}_LIBRARY}")
endforeach()

# Parsing arguments is not hot, and CLI11 is slow to optimise.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

set_target_properties(unbait PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
install(TARGETS unbait RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib
  DIRECTORIES "${UNBAIT_TOOLCHAIN}/lib"
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/models/weights/" DESTINATION share/unbait)
install(FILES "${UNBAIT_TOOLCHAIN}/ssl/cacert.pem" DESTINATION share)
