# A second program, with the libraries that speed depends on compiled again for newer processors. Its own objects define
# every symbol of theirs, so the linker takes nothing from the plain ones. platform/fast_twin.hpp hands over to it.
add_executable(chuhe_twin cli/main.cpp)
set(twin chuhe-${PROJECT_VERSION}-avx2)  # so that no other version hands over to it
set_target_properties(chuhe_twin PROPERTIES OUTPUT_NAME ${twin})
target_link_libraries(chuhe_twin PRIVATE chuhe_cli)

foreach(folder core eval search endgames train)
  get_target_property(sources chuhe_${folder} SOURCES)
  add_library(chuhe_twin_${folder} OBJECT ${sources})
  target_link_libraries(chuhe_twin_${folder} PRIVATE chuhe_${folder})
  # The default tuning allows for processors that never run the twin, and costs perft 7%, also on AMD's.
  target_compile_options(chuhe_twin_${folder} PRIVATE -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt -mtune=skylake)
  target_link_libraries(chuhe_twin PRIVATE chuhe_twin_${folder})
endforeach()

install(TARGETS chuhe_twin DESTINATION libexec/chuhe)
target_compile_definitions(chuhe PRIVATE CHUHE_FAST_TWIN="${twin}")
add_dependencies(chuhe chuhe_twin)
