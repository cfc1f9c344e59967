# The libraries of a self-contained program that the system has in no suitable static form. They are compiled from
# Debian's source packages, which scripts/package unpacks. Their own build systems are passed by: configuring them would
# take longer than compiling the parts that chuhe uses.

enable_language(C)

set(CHUHE_SOURCES ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Where the libraries' source packages are unpacked")
if(NOT EXISTS ${CHUHE_SOURCES}/onetbb)
  message(FATAL_ERROR "the libraries' sources are not in ${CHUHE_SOURCES}; scripts/package fetches them")
endif()

# chuhe_compile(TARGET FOLDER [MERGED] SOURCES PATTERN... [EXCEPT REGEX] [HEADERS FOLDER...] [INCLUDES FOLDER...]
#               [DEFINES NAME...])
#
# Relative paths start in FOLDER. HEADERS are for the library's users too, and INCLUDES for itself alone.
function(chuhe_compile target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg MERGED EXCEPT "SOURCES;HEADERS;INCLUDES;DEFINES")
  foreach(paths IN ITEMS arg_SOURCES arg_HEADERS arg_INCLUDES)
    list(TRANSFORM ${paths} PREPEND ${folder}/ REGEX "^[^/]")
  endforeach()
  file(GLOB sources ${arg_SOURCES})
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "(${arg_EXCEPT})[^/]*$")
  endif()
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${arg_MERGED} UNITY_BUILD_BATCH_SIZE 0 CXX_STANDARD 17)
  target_include_directories(${target} SYSTEM PUBLIC ${arg_HEADERS} PRIVATE ${arg_INCLUDES})
  target_compile_definitions(${target} PRIVATE ${arg_DEFINES})
  target_compile_options(${target} PRIVATE -w -O1)
endfunction()

chuhe_compile(fmt ${CHUHE_SOURCES}/fmtlib SOURCES src/format.cc HEADERS include)
add_library(fmt::fmt ALIAS fmt)

chuhe_compile(tbb ${CHUHE_SOURCES}/onetbb MERGED SOURCES src/tbb/*.cpp HEADERS include
              DEFINES __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_SOURCE_DIRECTLY_INCLUDED=1)
set_source_files_properties(${CHUHE_SOURCES}/onetbb/src/tbb/parallel_pipeline.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(tbb PRIVATE -flifetime-dse=1)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  target_compile_options(tbb PRIVATE -mrtm -mwaitpkg)  # it asks the processor before it uses them
endif()
add_library(TBB::tbb ALIAS tbb)

# Debian's own cannot go into a shared object.
chuhe_compile(bz2 ${CHUHE_SOURCES}/bzip2 MERGED HEADERS . DEFINES WIN32_LEAN_AND_MEAN
              SOURCES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
target_compile_options(bz2 PRIVATE -O2)

# Debian's own needs a UTF-8 locale and iconv's modules, and brings formats that chuhe does not read.
set(archive_parts acl blake2s_ref blake2sp_ref check_magic cryptor entry entry_sparse entry_xattr hmac options ppmd7 ppmd8
                  random rb read read_add_passphrase read_open_filename read_open_memory read_set_options
                  read_support_filter_bzip2 read_support_filter_xz read_support_format_7zip read_support_format_empty
                  read_support_format_rar read_support_format_rar5 read_support_format_raw read_support_format_tar
                  read_support_format_zip string string_sprintf util virtual windows)
list(TRANSFORM archive_parts REPLACE ".+" "archive_\\0.c")
set(archive_settings ${CHUHE_SOURCES}/libarchive/libarchive HEADERS . INCLUDES ../contrib/android/config
                     DEFINES PLATFORM_CONFIG_H="${CMAKE_CURRENT_LIST_DIR}/libarchive_config.h")
chuhe_compile(archive ${archive_settings} SOURCES ${archive_parts})
target_link_libraries(archive PRIVATE bz2 lzma chuhe::zstd chuhe::zlib)
add_library(chuhe::archive ALIAS archive)

add_library(httplib::httplib INTERFACE IMPORTED GLOBAL)
target_include_directories(httplib::httplib INTERFACE ${CHUHE_SOURCES}/cpp-httplib)
