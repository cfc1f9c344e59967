# chuhe_library(FOLDER [USES TARGET...]) makes the library chuhe_FOLDER from every source file in FOLDER.
#
# Its include path holds a link to its own folder and nothing else, so "other/header.hpp" is found only if `other` is
# among the libraries that it uses.
function(chuhe_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  set(target chuhe_${folder})
  set(include_root ${PROJECT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include_root}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/web/node_modules/")
  if(sources)
    add_library(${target} STATIC ${sources})
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} ${scope} ${include_root})
  target_link_libraries(${target} ${scope} ${arg_USES})
endfunction()
