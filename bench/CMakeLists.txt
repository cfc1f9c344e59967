find_package(benchmark REQUIRED)

file(GLOB_RECURSE benchmarks CONFIGURE_DEPENDS *_bench.cpp)
add_executable(chuhe_benchmarks ${benchmarks})
target_include_directories(chuhe_benchmarks PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chuhe_benchmarks PRIVATE chuhe_search benchmark::benchmark_main)
