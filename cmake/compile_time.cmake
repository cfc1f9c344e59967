# How hard each library is optimised, and how its files are merged. A file spends seconds on the headers before its
# own first line, so a one-off build merges more of them, and precompiles the headers for those that must stay apart.

function(chuhe_merge_if_one_off target)
  if(CHUHE_ONE_OFF)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  endif()
endfunction()

# The targets must have the same options.
function(chuhe_share_headers_if_one_off first)
  if(NOT CHUHE_ONE_OFF OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  file(GLOB tables ${PROJECT_SOURCE_DIR}/tables/*.hpp)
  target_precompile_headers(${first} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex>
                            <optional> <random> <span> <string> <thread> <vector> <fmt/format.h> ${tables})
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} REUSE_FROM ${first})
  endforeach()
  # g++ 12 forgets that a precompiled header was the system's, and raises its false alarms inside std::string.
  foreach(target IN ITEMS ${first} ${ARGN})
    target_compile_options(${target} PRIVATE -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
  endforeach()
endfunction()

# These spend their time in the other libraries, and take far longer to compile when fully optimised.
foreach(folder platform engines study play api web cli)
  target_compile_options(chuhe_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
  # At this level g++ 12 takes an empty std::optional for an unset value.
  target_compile_options(chuhe_${folder} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  if(NOT folder STREQUAL "platform")  # the system's macros would reach all its files
    chuhe_merge_if_one_off(chuhe_${folder})
  endif()
endforeach()

# No lower: without any optimisation, objects have so many sections that MinGW takes minutes to archive them.
if(CHUHE_TRIAL AND CHUHE_SELF_CONTAINED AND NOT EMSCRIPTEN)
  foreach(folder core eval search endgames records database pictures train)
    target_compile_options(chuhe_${folder} PRIVATE -O1 -Wno-maybe-uninitialized)
  endforeach()
endif()

if(CHUHE_SANITIZERS)
  # Optimising these would take longer than it saves in the tests.
  foreach(folder records database engines study play api web cli)
    target_compile_options(chuhe_${folder} PRIVATE -O0)
    chuhe_merge_if_one_off(chuhe_${folder})
  endforeach()
  foreach(folder eval search endgames train)
    target_compile_options(chuhe_${folder} PRIVATE ${chuhe_lighter_sanitizers})
  endforeach()
  set_source_files_properties(core/legal_moves.cpp PROPERTIES COMPILE_OPTIONS "${chuhe_lighter_sanitizers}")
  chuhe_share_headers_if_one_off(chuhe_eval chuhe_search chuhe_endgames chuhe_train)
else()
  chuhe_share_headers_if_one_off(chuhe_core chuhe_eval chuhe_search chuhe_endgames chuhe_records chuhe_database
                                 chuhe_pictures chuhe_train)
endif()

# The hot loops are compiled alone: in a merged file the compiler runs out of its inlining budget.
set(hot_sources core/legal_moves.cpp search/perft/two_plies.cpp search/worker.cpp search/see.cpp
                search/perft/last_ply.cpp
                eval/network/network_evaluator.cpp eval/network/activity_inputs.cpp
                search/solve/proof_search.cpp search/solve/solver.cpp)
if(NOT CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)  # as it is for scripts/lint, which makes no code
  set_source_files_properties(${hot_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
