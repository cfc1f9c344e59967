set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

add_compile_definitions(CHUHE_VERSION="${PROJECT_VERSION}" CXXOPTS_NO_REGEX)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# Fused multiply-adds round differently, and results must not depend on the processor.
add_compile_options(-ffp-contract=off)
# Nothing reads errno after sqrt(), and setting it keeps the trainer's loops from being vectorised.
add_compile_options(-fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The first is a false alarm of g++ 12 inside std::string; the second comes only from merging source files.
  add_compile_options(-Wno-restrict $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
endif()

if(CHUHE_ONE_OFF AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(--param=ggc-min-heapsize=800000)  # in kB: collecting garbage less often saves g++ 7% of its time
endif()

if(CHUHE_DEVELOPER)
  add_compile_options(-Werror)
endif()

if(CHUHE_NATIVE)
  # Position-independent code spends an instruction and a register on each table look-up: 4% of the search.
  add_compile_options(-fno-pie)
  add_link_options(-no-pie)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    add_compile_options(-mcpu=native)
  else()
    add_compile_options(-march=native)
  endif()
endif()

if(WIN32)
  # Windows aligns its stack to 16 bytes only, yet g++ would spill AVX registers as if it were 32.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  # MinGW's own model reaches each table through a pointer, in case it should lie in a DLL.
  add_compile_options(-mcmodel=small)
  add_link_options(-static LINKER:--stack,0x800000)  # Linux's size
elseif(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=0)
  add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0)
  add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL)  # for std::jthread
elseif(CHUHE_SELF_CONTAINED OR SKBUILD)
  if(CHUHE_SELF_CONTAINED)
    add_link_options($<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-static-pie>)
  endif()
  # The same objects then serve the Python module. With their names hidden, they are as fast as a program's own.
  add_compile_options(-fPIC -fvisibility=hidden)
endif()

if(CHUHE_SANITIZERS)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_compile_options(-fsanitize=${CHUHE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CHUHE_SANITIZERS})
  if(CHUHE_ONE_OFF)
    add_compile_options(-g0)  # a report still names its functions, and the build takes a sixth less time
  endif()
  # For the search's inner loops and the tests' own code. These checks keep every temporary in memory, so that g++ takes
  # three times as long to compile the search and it three times as long to run. Bounds, the heap and overflow remain.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(chuhe_lighter_sanitizers -fno-sanitize-address-use-after-scope
                                 -fno-sanitize=null,alignment,vptr,pointer-overflow,object-size)
  endif()
  # g++ warns that ThreadSanitizer cannot see Asio's fences.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()
