add_executable(unbait_wasm bindings.cpp)
target_link_libraries(unbait_wasm PRIVATE unbait_core)
set_target_properties(unbait_wasm PROPERTIES OUTPUT_NAME core SUFFIX .mjs)
target_link_options(unbait_wasm PRIVATE
  --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sSTACK_SIZE=256KB
  -sEXPORTED_FUNCTIONS=_reserveInput,_addWeights,_handleRequest,_judgeBatch,_scaleThumbnail,_lastReply
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString -sINCOMING_MODULE_JS_API=wasmBinary)
