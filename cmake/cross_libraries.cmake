# The libraries that Debian has ready made only for itself. For Windows and WebAssembly, they are compiled as in
# source_libraries.cmake.

# These are headers alone, so the building system's will do, but not the rest of its /usr/include.
set(borrowed ${PROJECT_BINARY_DIR}/include/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(name asio cxxopts.hpp nlohmann)
  file(CREATE_LINK /usr/include/${name} ${borrowed}/${name} SYMBOLIC)
endforeach()
foreach(target chuhe::asio cxxopts::cxxopts nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${borrowed})
endforeach()

chuhe_compile(xxhash ${CHUHE_SOURCES}/xxhash SOURCES xxhash.c HEADERS .)
chuhe_compile(zstd ${CHUHE_SOURCES}/libzstd/lib SOURCES common/*.c compress/*.c decompress/*.c HEADERS .
              DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE ZSTD_TRACE=0)
chuhe_compile(uchardet ${CHUHE_SOURCES}/uchardet/src SOURCES *.cpp LangModels/*.cpp HEADERS .)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
]])
chuhe_compile(expat ${CHUHE_SOURCES}/expat/expat/lib SOURCES xmlparse.c xmlrole.c xmltok.c HEADERS .
              INCLUDES ${PROJECT_BINARY_DIR}/expat)
target_compile_definitions(expat PUBLIC XML_STATIC)

set(xz ${CHUHE_SOURCES}/xz-utils/src/liblzma)
set(xz_folders common check delta lz lzma rangecoder simple)
list(TRANSFORM xz_folders APPEND /*.c OUTPUT_VARIABLE xz_sources)
set(xz_unused "_mt|_small|tablegen|hardware|outqueue|file_info|lzip|microlzma|string_conversion|buffer")
set(xz_settings HEADERS api SOURCES ${xz_sources} INCLUDES ${xz_folders} ../common
                DEFINES HAVE_STDBOOL_H HAVE_STDINT_H HAVE_CHECK_CRC32 HAVE_CHECK_CRC64 HAVE_CHECK_SHA256)
foreach(filter LZMA1 LZMA2 DELTA X86 ARM ARMTHUMB ARM64 IA64 POWERPC SPARC)
  list(APPEND xz_settings HAVE_DECODER_${filter})
endforeach()
chuhe_compile(lzma ${xz} ${xz_settings} EXCEPT "${xz_unused}|easy|encoder")

# SQLite's source package is in parts, which its own makefile joins into the usual one file.
set(sqlite ${PROJECT_BINARY_DIR}/sqlite)
file(MAKE_DIRECTORY ${sqlite})
add_custom_command(OUTPUT ${sqlite}/sqlite3.c ${sqlite}/sqlite3.h WORKING_DIRECTORY ${sqlite} VERBATIM
                   COMMAND make -s -f ${CHUHE_SOURCES}/sqlite3/main.mk TOP=${CHUHE_SOURCES}/sqlite3 BCC=gcc sqlite3.c)
file(CONFIGURE OUTPUT ${sqlite}/whole.c CONTENT "#include \"sqlite3.c\"\n")
chuhe_compile(sqlite ${sqlite} SOURCES whole.c HEADERS . DEFINES SQLITE_OMIT_LOAD_EXTENSION SQLITE_DEFAULT_MEMSTATUS=0)
target_sources(sqlite PRIVATE ${sqlite}/sqlite3.h)

foreach(library expat sqlite uchardet xxhash zstd)
  add_library(chuhe::${library} ALIAS ${library})
endforeach()
