cmake_minimum_required(VERSION 3.22)
project(chuhe VERSION 0.1.0 DESCRIPTION "A Xiangqi analysis engine" LANGUAGES CXX)

option(CHUHE_NATIVE "Tune for the processor that builds it" OFF)
option(CHUHE_FAST_TWIN "Add a second program for processors with AVX2 and BMI2, to which the first hands over" OFF)
option(CHUHE_DEVELOPER "Build the tests and benchmarks, and treat warnings as errors" OFF)
set(CHUHE_SANITIZERS "" CACHE STRING "The value of -fsanitize=, if any")

include(cmake/compiler.cmake)
include(cmake/embed.cmake)
include(cmake/library.cmake)

find_package(fmt 9 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(EXPAT REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(TBB 2021 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(cxxopts 3.1 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(editline REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
find_package(Iconv REQUIRED)
include(cmake/httplib.cmake)

chuhe_library(tables)
chuhe_library(core USES chuhe_tables fmt::fmt ICU::uc)
chuhe_library(platform USES chuhe_core TBB::tbb Threads::Threads PkgConfig::editline)
chuhe_library(eval USES chuhe_platform)
chuhe_library(search USES chuhe_eval)
chuhe_library(endgames USES chuhe_search PkgConfig::zstd)
chuhe_library(records USES chuhe_platform ICU::i18n LibArchive::LibArchive ZLIB::ZLIB EXPAT::EXPAT
                           nlohmann_json::nlohmann_json PkgConfig::zstd PkgConfig::uchardet Iconv::Iconv)
chuhe_library(engines USES chuhe_endgames)
chuhe_library(study USES chuhe_engines chuhe_records SQLite::SQLite3)
chuhe_library(play USES chuhe_study)
chuhe_library(train USES chuhe_play)
chuhe_library(api USES chuhe_play)
chuhe_library(web USES chuhe_api httplib::httplib)
chuhe_embed(chuhe_web ${PROJECT_SOURCE_DIR}/web/page web/page_files.cpp)
chuhe_library(cli USES chuhe_train chuhe_web cxxopts::cxxopts)

# These spend their time in the other libraries, and take far longer to compile when fully optimised.
foreach(folder engines study play api web cli)
  target_compile_options(chuhe_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
  # At this level g++ 12 takes an empty std::optional for an unset value.
  target_compile_options(chuhe_${folder} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endforeach()

# The hot loops are compiled alone: in a merged file the compiler runs out of its inlining budget.
set_source_files_properties(core/legal_moves.cpp search/perft/two_plies.cpp search/worker.cpp search/see.cpp
                            eval/network/network_evaluator.cpp eval/network/activity_inputs.cpp
                            search/solve/proof_search.cpp search/solve/solver.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(network_file ${PROJECT_SOURCE_DIR}/eval/network/builtin.net)
set_source_files_properties(eval/network/builtin.cpp PROPERTIES
                            COMPILE_DEFINITIONS CHUHE_NETWORK_FILE="${network_file}" OBJECT_DEPENDS ${network_file})

set(book_file ${PROJECT_SOURCE_DIR}/study/book/builtin.book)
set_source_files_properties(study/book/book.cpp PROPERTIES
                            COMPILE_DEFINITIONS CHUHE_BOOK_FILE="${book_file}" OBJECT_DEPENDS ${book_file})

set(puzzles_file ${PROJECT_SOURCE_DIR}/api/puzzles.csv)
set_source_files_properties(api/puzzles.cpp PROPERTIES
                            COMPILE_DEFINITIONS CHUHE_PUZZLES_FILE="${puzzles_file}" OBJECT_DEPENDS ${puzzles_file})

add_executable(chuhe cli/main.cpp)
target_link_libraries(chuhe PRIVATE chuhe_cli)
target_compile_definitions(chuhe_cli PRIVATE CHUHE_BUILD="$<IF:$<BOOL:${CHUHE_NATIVE}>,tuned,portable>")

# The same program with the search's margins as engine options. Its own copy of the search is linked first.
get_target_property(search_sources chuhe_search SOURCES)
add_executable(chuhe-tuning EXCLUDE_FROM_ALL cli/main.cpp ${search_sources})
target_compile_definitions(chuhe-tuning PRIVATE CHUHE_TUNING)
target_link_libraries(chuhe-tuning PRIVATE chuhe_cli)

include(GNUInstallDirs)
if(CHUHE_FAST_TWIN AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  include(cmake/fast_twin.cmake)
endif()
include(cmake/package.cmake)

if(CHUHE_DEVELOPER)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
