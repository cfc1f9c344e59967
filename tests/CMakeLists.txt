if(WIN32)
  set(system windows)
  set(other_system posix)
else()
  set(system posix)
  set(other_system windows)
  find_package(GTest REQUIRED CONFIG)
endif()
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/${system}/*.cpp)
list(FILTER support EXCLUDE REGEX "packing")  # the fuzz targets bring it, since they link no GoogleTest
add_library(chuhe_test_support STATIC ${support})
target_include_directories(chuhe_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(chuhe_test_support PUBLIC CHUHE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(chuhe_test_support PUBLIC chuhe_engines chuhe_records GTest::gmock GTest::gtest_main)

if(WIN32)
  add_compile_options(-Wa,-mbig-obj)  # unoptimised, a merged file has more sections than the usual format can count
  # GNU ld takes minutes over so many.
  add_link_options(-fno-use-linker-plugin "SHELL:-wrapper ${CMAKE_CURRENT_SOURCE_DIR}/support/windows/link-with-lld")
  target_compile_definitions(chuhe_test_support PRIVATE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()

add_subdirectory(fuzz)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER tests EXCLUDE REGEX "/races/|/platform/${other_system}/")
add_executable(chuhe_tests ${tests})
target_compile_definitions(chuhe_tests PRIVATE CHUHE_PROGRAM="$<TARGET_FILE:chuhe>" CHUHE_CMAKE="${CMAKE_COMMAND}")
target_link_libraries(chuhe_tests PRIVATE chuhe_test_support chuhe_fuzz_targets)
add_dependencies(chuhe_tests chuhe)

# Those that depend on the processor, and start no other program: for scripts/test-emulated.
file(GLOB core_tests CONFIGURE_DEPENDS tables/*_test.cpp core/*_test.cpp eval/*_test.cpp search/*_test.cpp)
add_executable(chuhe_core_tests EXCLUDE_FROM_ALL ${core_tests})
target_link_libraries(chuhe_core_tests PRIVATE chuhe_test_support chuhe_study)
set_target_properties(chuhe_core_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # or they would be linted twice

# Apart, so that ThreadSanitizer need build only these.
file(GLOB races CONFIGURE_DEPENDS races/*_test.cpp)
add_executable(chuhe_race_tests ${races})
target_link_libraries(chuhe_race_tests PRIVATE chuhe_test_support chuhe_web)

# The tests' own code gains nothing from optimisation, and takes twice as long to compile with it.
foreach(target chuhe_tests chuhe_core_tests chuhe_race_tests)
  target_compile_options(${target} PRIVATE -O0)
  target_compile_options(${target} PRIVATE ${chuhe_lighter_sanitizers})
  if(CHUHE_SANITIZERS OR (CHUHE_ONE_OFF AND NOT WIN32))
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
  endif()
endforeach()
if(WIN32)
  return()  # scripts/test-wine runs them
endif()

gtest_discover_tests(chuhe_race_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS race TIMEOUT 360)
if(NOT CHUHE_SANITIZERS)
  gtest_discover_tests(chuhe_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 360)
elseif(NOT CHUHE_SANITIZERS STREQUAL "thread")
  # The linker keeps the first copy of an inline function, and the search would run on the tests' unoptimised ones.
  target_link_options(chuhe_tests PRIVATE LINKER:--whole-archive,$<TARGET_FILE:chuhe_search>,--no-whole-archive)
  # Starting takes longer than most tests, so each process runs many. The longest tests are left out, where
  # shorter ones reach the same code.
  string(JOIN : slowest *LinesInTheCorpus* *MostOfTheCorpus* *RowOfThePositionSuite* *TheSuiteHoldsAlso*
         *TextbooksChariotEndings *TimeGrowsOnlyWithTheInput *BytesOfAnUnbrokenRun *SameBytesAtAnyThreadCount
         *JudgeInGamesThatRepeat *TrueInTheMatePuzzles *NameRandomLoopsAlike* *UnderTheRealRulesAgainstAnyDefence
         *KeepsTheAuthorsWordsAndReadsBack *SameBytesAndServesAnalyze *ReportOfTheWhole *RoundRobinEndsAsAnUnbroken*
         *MovedAwayOrChangedIsResumed* *GoesByTheTablesThatItsGames* *SolveAndBatchTakeAPicture *OwnStylesEitherWayUp)
  foreach(shard RANGE 31)
    add_test(NAME Shard${shard} COMMAND chuhe_tests --gtest_filter=-${slowest})
    set_tests_properties(Shard${shard} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=32;GTEST_SHARD_INDEX=${shard}" TIMEOUT 600)
  endforeach()
endif()
