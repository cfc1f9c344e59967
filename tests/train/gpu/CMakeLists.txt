# The code for a GPU, compiled for the processor: simulated/ holds another train/gpu/device.hpp, which is found first.
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS context)
set(folder ${PROJECT_SOURCE_DIR}/train/gpu)
add_executable(chuhe_gpu_tests gpu_test.cpp simulated/warp.cpp ${folder}/learner.cpp ${folder}/packing.cpp)
target_include_directories(chuhe_gpu_tests BEFORE PRIVATE simulated)
target_compile_options(chuhe_gpu_tests PRIVATE -O1 -fno-strict-aliasing -Wno-parentheses)
target_link_libraries(chuhe_gpu_tests PRIVATE chuhe_test_support chuhe_train Boost::context)
gtest_discover_tests(chuhe_gpu_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
