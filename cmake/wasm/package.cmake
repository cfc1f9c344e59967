# The WebAssembly module, and with `cmake --install` the npm package's folder. web/site/build.js makes the site of that.

# Only the hot loops are optimised for speed. The rest is to be small, which is quicker to compile too.
get_property(libraries GLOBAL PROPERTY chuhe_libraries)
foreach(library IN LISTS libraries)
  set_target_properties(${library} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  if(library MATCHES "core|eval|search|records|pictures")
    target_compile_options(${library} PRIVATE -Os)
  else()
    target_compile_options(${library} PRIVATE -Oz)
  endif()
endforeach()
set_property(SOURCE ${hot_sources} APPEND PROPERTY COMPILE_OPTIONS -O3)
# Clang flattens only one level of calls, and a call here sends the wide vectors through memory.
set_property(SOURCE eval/network/activity_inputs.cpp APPEND PROPERTY COMPILE_OPTIONS -mllvm=-inline-threshold=5000)
target_compile_options(chuhe_core PUBLIC "SHELL:-include ${PROJECT_SOURCE_DIR}/platform/wasm/from_chars.hpp")

file(GLOB sources CONFIGURE_DEPENDS bindings/wasm/*.cpp)
add_executable(chuhe ${sources})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/bindings)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/bindings ${PROJECT_BINARY_DIR}/include/bindings/bindings SYMBOLIC)
target_include_directories(chuhe PRIVATE ${PROJECT_BINARY_DIR}/include/bindings)
target_compile_options(chuhe PRIVATE -Oz)
target_link_libraries(chuhe PRIVATE chuhe_api)

target_link_options(chuhe PRIVATE
  # Any higher level runs Binaryen, which conda-forge has only in a version too old for this Emscripten.
  -O1 -sASSERTIONS=0 LINKER:--strip-all,--compress-relocations
  # This C library comes ready built, and differs from the usual one only in its assertions.
  -nolibc -lnoexit -lc-debug -lmalloc -sAUTO_NATIVE_LIBRARIES=0
  # instance.js brings the module and its memory, in Node.js too, so the glue imports nothing that a bundler could trip on.
  --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory
  -sIMPORTED_MEMORY -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=1MB -sSTACK_SIZE=2MB
  # With the stack first, running out of it is a trap, and not a write over the data.
  -Wl,--stack-first)

install(FILES ${PROJECT_BINARY_DIR}/chuhe.js ${PROJECT_BINARY_DIR}/chuhe.wasm LICENSE DESTINATION .)
install(DIRECTORY bindings/wasm/package/ DESTINATION . PATTERN package.json EXCLUDE PATTERN chuhe.d.ts EXCLUDE)
configure_file(bindings/wasm/package/package.json package.json @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package.json DESTINATION .)
install(FILES docs/javascript.md DESTINATION . RENAME README.md)
install(FILES LICENSE.unicode DESTINATION licences RENAME unicode.txt)
install(FILES LICENSE.fonts DESTINATION licences RENAME fonts.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences RENAME emscripten.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences RENAME musl.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT DESTINATION licences RENAME libcxx.txt)
include(cmake/licences.cmake)
chuhe_install_licences(licences SOURCES bzip2 expat fmtlib libarchive libzstd sqlite3 uchardet xxhash xz-utils zlib
                       PACKAGES libfast-float-dev libstb-dev nlohmann-json3-dev)
