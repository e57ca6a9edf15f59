find_package(Threads REQUIRED)

function(link_toolchain_libraries target)
  foreach(name ${ARGN})
    find_library(${name}_LIBRARY ${name} REQUIRED)
    target_link_libraries(${target} PRIVATE "${${name}_LIBRARY}")
  endforeach()
endfunction()

# Apart from the program, so that the fuzzer can link them.
file(GLOB streams CONFIGURE_DEPENDS io/*.cpp messaging/frames.cpp)
add_library(unbait_streams STATIC ${streams})
target_include_directories(unbait_streams PUBLIC .)
target_link_libraries(unbait_streams PUBLIC unbait_core Threads::Threads)
link_toolchain_libraries(unbait_streams z turbojpeg png16 webpdecoder)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${streams})
add_executable(unbait ${sources})
target_include_directories(unbait SYSTEM PRIVATE "${UNBAIT_TOOLCHAIN}/include/onnxruntime/core/session")
target_compile_definitions(unbait PRIVATE UNBAIT_VERSION="${PROJECT_VERSION}" BOOST_DLL_USE_STD_FS
  UNBAIT_SYSTEM="$<IF:$<PLATFORM_ID:Darwin>,macos,$<IF:$<PLATFORM_ID:Windows>,windows,linux>>")
target_link_libraries(unbait PRIVATE unbait_streams ${CMAKE_DL_LIBS})
link_toolchain_libraries(unbait onnxruntime curl)

# Parsing arguments is not hot, and CLI11 is slow to optimise.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

set_target_properties(unbait PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
install(TARGETS unbait RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
# The compiler adds the toolchain's own folder.
install(CODE [[file(RPATH_SET FILE "${CMAKE_INSTALL_PREFIX}/bin/unbait" NEW_RPATH "$ORIGIN/../lib")]])
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib
  DIRECTORIES "${UNBAIT_TOOLCHAIN}/lib"
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/models/weights/" DESTINATION share/unbait)
install(FILES "${UNBAIT_TOOLCHAIN}/ssl/cacert.pem" DESTINATION share)
