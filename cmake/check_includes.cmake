# Fails if a file in FOLDER includes one of the system's headers. The build runs it on every folder but platform/.
#
# What is allowed is listed, rather than what is not: the C++ standard's headers, and those of portable libraries.

set(standard "[a-z_]+")
set(standard_but_of_the_system "cerrno|clocale|csignal")
set(libraries "(fmt|nlohmann|stb|tbb)/.*|cxxopts\\.hpp|(archive|archive_entry|expat|sqlite3|uchardet|zlib|zstd)\\.h")
set(processors "(immintrin|arm_neon|wasm_simd128)\\.h")

file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
list(FILTER files EXCLUDE REGEX "/node_modules/")
foreach(file IN LISTS files)
  file(STRINGS ${file} lines REGEX "^[ \t]*#[ \t]*include")
  foreach(line IN LISTS lines)
    if(line MATCHES "<(${standard_but_of_the_system})>|\"platform/([a-z_]+/|asio_)" OR
       NOT line MATCHES "<(${standard}|${libraries}|${processors})>|\"[a-z_0-9/]+\\.(hpp|inc)\"")
      message(SEND_ERROR "${file}: only platform/ may have this: ${line}")
    endif()
  endforeach()
endforeach()
