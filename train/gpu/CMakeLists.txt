# The only part of the project that needs CUDA. tests/train/gpu runs the same code on a simulated GPU.
set(CMAKE_CUDA_ARCHITECTURES 90 CACHE STRING "80 or later")
enable_language(CUDA)
find_package(CUDAToolkit 12 REQUIRED)

add_library(chuhe_cuda STATIC players.cu trainer.cu)
# CMake before 3.25.2 does not know that nvcc has C++20, so it is asked for under the name of 17.
set(CMAKE_CUDA17_STANDARD_COMPILE_OPTION -std=c++20)
set_target_properties(chuhe_cuda PROPERTIES CUDA_STANDARD 17 CUDA_EXTENSIONS OFF UNITY_BUILD OFF
                                            COMPILE_OPTIONS "--extended-lambda;--expt-relaxed-constexpr")
target_include_directories(chuhe_cuda PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(chuhe_cuda PUBLIC CUDA::cublas CUDA::cudart_static)

add_executable(chuhe-gpu main.cpp learner.cpp packing.cpp)
set_target_properties(chuhe-gpu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(chuhe-gpu PRIVATE chuhe_train chuhe_cuda cxxopts::cxxopts)
