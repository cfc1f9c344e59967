find_package(benchmark REQUIRED)

file(GLOB_RECURSE benchmarks CONFIGURE_DEPENDS *_bench.cpp)
add_executable(chuhe_benchmarks ${benchmarks})
target_include_directories(chuhe_benchmarks PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chuhe_benchmarks PRIVATE chuhe_search benchmark::benchmark_main)

add_executable(chuhe_threads_simulation search/threads_simulation.cpp)
target_link_libraries(chuhe_threads_simulation PRIVATE chuhe_play)
