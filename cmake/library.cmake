# chuhe_library(FOLDER [WITHOUT SUBFOLDER...] [USES TARGET...]) makes the library chuhe_FOLDER from every source file in
# FOLDER.
#
# Its include path holds a link to its own folder and nothing else, so "other/header.hpp" is found only if `other` is
# among the libraries that it uses. Unless it is platform/, it does not build if it includes a header of the system.
function(chuhe_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "WITHOUT;USES")
  set(target chuhe_${folder})
  set(include_root ${PROJECT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include_root}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/web/node_modules/")
  foreach(subfolder IN LISTS arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${folder}/${subfolder}/[^/]+$")
  endforeach()
  if(sources)
    add_library(${target} STATIC ${sources})
    set_property(GLOBAL APPEND PROPERTY chuhe_libraries ${target})
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} ${scope} ${include_root})
  target_link_libraries(${target} ${scope} ${arg_USES})

  if(NOT folder STREQUAL "platform")
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.hpp)
    set(checker ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
    set(stamp ${include_root}/checked)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${sources} ${headers} ${checker} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -P ${checker}
                       COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
                       COMMENT "Checking the includes of ${folder}/")
    add_custom_target(${target}_includes DEPENDS ${stamp})
    add_dependencies(${target} ${target}_includes)
  endif()
endfunction()
