# The program holds itself twice: for any x86-64, and as a twin whose hot libraries are compiled again for AVX2 and BMI2.
# main() picks one. The other libraries are compiled once and linked twice, and platform/ and the embedded files are shared.
#
# Every name in the twin is changed before linking. So nothing outside it can reach its code, not even by an inline
# function that both have. Its static initialisers are moved to a section "twin", and run only if it is picked.

get_property(libraries GLOBAL PROPERTY chuhe_libraries)
list(REMOVE_ITEM libraries chuhe_platform)
foreach(folder core eval search endgames train)
  get_target_property(sources chuhe_${folder} SOURCES)
  add_library(chuhe_twin_${folder} STATIC ${sources})
  target_link_libraries(chuhe_twin_${folder} PRIVATE chuhe_${folder})
  target_compile_options(chuhe_twin_${folder} PRIVATE $<TARGET_PROPERTY:chuhe_${folder},COMPILE_OPTIONS>)
  # The default tuning allows for processors that never run the twin, and costs perft 7%, also on AMD's.
  target_compile_options(chuhe_twin_${folder} PRIVATE -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt -mtune=skylake)
  list(REMOVE_ITEM libraries chuhe_${folder})
  list(PREPEND libraries chuhe_twin_${folder})
endforeach()
chuhe_share_headers_if_one_off(chuhe_twin_core chuhe_twin_eval chuhe_twin_search chuhe_twin_endgames chuhe_twin_train)

# chuhe_add_twin(TARGET ENTRY NAME IN LIBRARY [WITHOUT LIBRARY...]) links a twin into TARGET. It is entered by the C
# function NAME of LIBRARY, which TARGET calls as chuhe_twin_NAME.
set(chuhe_twin_libraries ${libraries})
function(chuhe_add_twin target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ENTRY;IN" WITHOUT)
  set(libraries ${arg_IN} ${chuhe_twin_libraries})
  list(REMOVE_ITEM libraries "" ${arg_WITHOUT})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/twin)
  set(renamer ${PROJECT_SOURCE_DIR}/cmake/rename_for_twin.cmake)
  list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE originals)
  list(TRANSFORM libraries REPLACE ".+" "${folder}/lib\\0.a" OUTPUT_VARIABLE copies)
  add_custom_command(OUTPUT ${copies} DEPENDS ${libraries} ${renamer} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY} -DFOLDER=${folder}
                             -DENTRY=${arg_ENTRY} "-DLIBRARIES=${originals}" -P ${renamer})
  add_custom_target(${target}_twin DEPENDS ${copies})
  add_dependencies(${target} ${target}_twin)

  # The twin comes first, so that what it takes from the shared libraries is still to be found.
  get_target_property(usual ${target} LINK_LIBRARIES)
  set_target_properties(${target} PROPERTIES LINK_LIBRARIES "-Wl,--start-group;${copies};-Wl,--end-group;${usual}")
  target_compile_definitions(${target} PRIVATE CHUHE_FAST_TWIN)
endfunction()

add_library(chuhe_twin_main STATIC cli/main.cpp)
target_link_libraries(chuhe_twin_main PRIVATE chuhe_cli)
chuhe_add_twin(chuhe ENTRY main IN chuhe_twin_main)
