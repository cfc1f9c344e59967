cmake_minimum_required(VERSION 3.22)
if(SKBUILD)  # pip is building, and has run no script that would fetch the libraries
  execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/scripts/package sources COMMAND_ERROR_IS_FATAL ANY)
endif()
project(chuhe VERSION 0.1.0 DESCRIPTION "A Xiangqi analysis engine" LANGUAGES CXX)

option(CHUHE_NATIVE "Tune for the processor that builds it" OFF)
option(CHUHE_STATIC_LIBRARIES "Link the static libraries that the system has, for a quicker start" ${CHUHE_NATIVE})
option(CHUHE_SELF_CONTAINED "Make one file that needs no library, and picks the code for its processor at start" OFF)
option(CHUHE_DEVELOPER "Build the tests and benchmarks, and treat warnings as errors" OFF)
option(CHUHE_GPU "Build chuhe-gpu, which plays and trains on an NVIDIA GPU" OFF)
option(CHUHE_PYTHON "Build the Python module, as pip does" OFF)
set(CHUHE_SANITIZERS "" CACHE STRING "The value of -fsanitize=, if any")

include(cmake/compiler.cmake)
include(cmake/embed.cmake)
include(cmake/library.cmake)
if(CHUHE_SELF_CONTAINED)
  include(cmake/source_libraries.cmake)
endif()
if(WIN32)
  include(cmake/windows/libraries.cmake)
elseif(EMSCRIPTEN)
  include(cmake/wasm/libraries.cmake)
else()
  include(cmake/system_libraries.cmake)
endif()

chuhe_library(tables)
chuhe_library(core USES chuhe_tables fmt::fmt)
if(EMSCRIPTEN)
  include(cmake/wasm/platform.cmake)
else()
  include(cmake/platform.cmake)
endif()
chuhe_library(eval USES chuhe_platform)
chuhe_library(search USES chuhe_eval)
chuhe_library(endgames USES chuhe_search chuhe::zstd)
chuhe_library(records USES chuhe_platform chuhe::archive chuhe::expat chuhe::uchardet chuhe::zlib chuhe::zstd
                           nlohmann_json::nlohmann_json)
chuhe_library(database USES chuhe_records chuhe::sqlite)
include(cmake/pictures.cmake)
chuhe_library(engines USES chuhe_endgames)
chuhe_library(study USES chuhe_engines chuhe_database)
chuhe_library(play USES chuhe_study)
chuhe_library(train USES chuhe_play)
chuhe_library(api USES chuhe_play chuhe_pictures)
chuhe_library(web USES chuhe_api)
chuhe_library(cli USES chuhe_train chuhe_web cxxopts::cxxopts)

chuhe_embed(chuhe_eval network eval/network/builtin.net)
chuhe_embed(chuhe_eval modest_network eval/network/modest.net)
chuhe_embed(chuhe_database traditional_to_simplified database/players/traditional_to_simplified.txt)
chuhe_embed(chuhe_database book database/book/builtin.book)
chuhe_embed(chuhe_database obk_keys database/book/obk_keys.txt)
chuhe_embed(chuhe_database opening_table database/openings/names.tsv)
chuhe_embed(chuhe_database opening_rules database/openings/rules.txt)
chuhe_embed(chuhe_study hard_positions study/hard_positions.epd)
chuhe_embed(chuhe_api puzzles api/puzzles.csv)
chuhe_embed(chuhe_web page_file web/page)
if(NOT CHUHE_SELF_CONTAINED)
  include(cmake/http_plugin.cmake)
endif()

# These spend their time in the other libraries, and take far longer to compile when fully optimised.
foreach(folder platform engines study play api web cli)
  target_compile_options(chuhe_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
  # At this level g++ 12 takes an empty std::optional for an unset value.
  target_compile_options(chuhe_${folder} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  # Each merged file repeats the headers' work, so builds that nobody edits against have fewer.
  if(NOT CHUHE_NATIVE)
    set_target_properties(chuhe_${folder} PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
  endif()
endforeach()

# With the sanitizers, optimising these would take longer than it saves in the tests.
if(CHUHE_SANITIZERS)
  foreach(folder records database engines study play api web cli)
    target_compile_options(chuhe_${folder} PRIVATE -O0)
    set_target_properties(chuhe_${folder} PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
  endforeach()
  foreach(folder eval search endgames train)
    target_compile_options(chuhe_${folder} PRIVATE ${chuhe_lighter_sanitizers})
  endforeach()
  set_source_files_properties(core/legal_moves.cpp PROPERTIES COMPILE_OPTIONS "${chuhe_lighter_sanitizers}")
endif()

# The hot loops are compiled alone: in a merged file the compiler runs out of its inlining budget.
set(hot_sources core/legal_moves.cpp search/perft/two_plies.cpp search/worker.cpp search/see.cpp
                search/perft/last_ply.cpp
                eval/network/network_evaluator.cpp eval/network/activity_inputs.cpp
                search/solve/proof_search.cpp search/solve/solver.cpp)
set_source_files_properties(${hot_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Its wide vectors never leave the file, so it does not matter how they would be passed without AVX.
set_source_files_properties(eval/network/activity_inputs.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)

if(EMSCRIPTEN)
  include(cmake/wasm/package.cmake)
  return()
endif()

add_executable(chuhe cli/main.cpp)
target_link_libraries(chuhe PRIVATE chuhe_cli)
target_compile_definitions(chuhe_cli PRIVATE CHUHE_BUILD="$<IF:$<BOOL:${CHUHE_NATIVE}>,tuned,portable>")

# The same program with the search's margins as engine options. Its own copy of the search is linked first.
get_target_property(search_sources chuhe_search SOURCES)
add_executable(chuhe-tuning EXCLUDE_FROM_ALL cli/main.cpp ${search_sources})
target_compile_definitions(chuhe-tuning PRIVATE CHUHE_TUNING)
target_link_libraries(chuhe-tuning PRIVATE chuhe_cli)

if(CHUHE_GPU)
  add_subdirectory(train/gpu)
endif()

if(CHUHE_SELF_CONTAINED AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  include(cmake/fast_twin.cmake)
endif()
if(CHUHE_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(WIN32)
  include(cmake/windows/package.cmake)
  add_subdirectory(tests EXCLUDE_FROM_ALL)
else()
  include(cmake/package.cmake)
endif()

if(CHUHE_DEVELOPER)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
