# The native part of the Python package. pip builds it through pyproject.toml.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(chuhe_module NB_SUPPRESS_WARNINGS native/entry.cpp)
set_target_properties(chuhe_module PROPERTIES OUTPUT_NAME _native)
get_target_property(nanobind chuhe_module LINK_LIBRARIES)
set_target_properties(${nanobind} PROPERTIES UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
list(FILTER sources EXCLUDE REGEX "/entry\\.cpp$")
add_library(chuhe_python STATIC ${sources})
target_link_libraries(chuhe_python PUBLIC chuhe_api ${nanobind})
target_compile_options(chuhe_python PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
target_link_libraries(chuhe_module PRIVATE chuhe_python)

# Its libraries are inside it and hidden, so they cannot clash with those that Python and other modules load.
file(CONFIGURE OUTPUT exports CONTENT "{ global: PyInit__native; local: *; };\n")
target_link_options(chuhe_module PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports)
target_link_options(chuhe_module PRIVATE LINKER:--wrap=__cxa_atexit)  # see entry.cpp
if(CHUHE_SELF_CONTAINED)
  target_link_options(chuhe_module PRIVATE -static-libstdc++)
endif()
if(COMMAND chuhe_add_twin)
  chuhe_add_twin(chuhe_module ENTRY PyInit_chuhe IN chuhe_python WITHOUT chuhe_cli chuhe_web chuhe_twin_train)
endif()

install(TARGETS chuhe_module DESTINATION chuhe)
