# scripts/package installs Emscripten there.
file(GLOB toolchain ${CMAKE_CURRENT_LIST_DIR}/../../build/tools/emscripten/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake)
if(NOT toolchain)
  message(FATAL_ERROR "Emscripten is not in build/tools; scripts/package web installs it")
endif()
include(${toolchain})
