# The libraries of the WebAssembly build, and what it does without.

include(cmake/cross_libraries.cmake)

chuhe_compile(z ${CHUHE_SOURCES}/zlib HEADERS . SOURCES *.c EXCEPT "gz|infback")
add_library(chuhe::zlib ALIAS z)
target_compile_definitions(expat PRIVATE XML_DEV_URANDOM)
file(CREATE_LINK /usr/include/fast_float ${borrowed}/fast_float SYMBOLIC)

# A file is in memory, and is saved whole, so it needs no side file and must stay small: 8,192 pages are 32 MB.
target_compile_definitions(sqlite PRIVATE SQLITE_THREADSAFE=0 SQLITE_OMIT_WAL SQLITE_TEMP_STORE=3 SQLITE_OMIT_DEPRECATED
                                          SQLITE_OMIT_SHARED_CACHE SQLITE_OMIT_UTF16 SQLITE_MAX_PAGE_COUNT=8192)
target_compile_options(sqlite PRIVATE -Oz)

# The linker would drop these, so compiling them is a waste. If one comes to be needed, the link fails.
set(unused "engines/(outside|protocol)/|play/match/|study/batch/(batch_csv|resumable)|endgames/(build|retro)|/perft|lib/compress/")
file(GLOB_RECURSE unused_sources api/*.cpp engines/*.cpp play/*.cpp search/*.cpp study/*.cpp endgames/*.cpp
                                 ${CHUHE_SOURCES}/libzstd/lib/*.c)
list(FILTER unused_sources INCLUDE REGEX ${unused})
set_source_files_properties(${unused_sources} PROPERTIES HEADER_FILE_ONLY ON SKIP_UNITY_BUILD_INCLUSION ON)
