# The plug-in that `chuhe serve` loads; platform/shared_libraries/http_server.cpp says why it is one.

# Debian gives cpp-httplib a pkg-config file, and Fedora a CMake package.
pkg_check_modules(cpp_httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
if(cpp_httplib_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::cpp_httplib)
  set(httplib_VERSION ${cpp_httplib_VERSION})
else()
  find_package(httplib CONFIG REQUIRED)
endif()

if(httplib_VERSION VERSION_LESS 0.11 OR
   (httplib_VERSION VERSION_GREATER_EQUAL 0.12 AND httplib_VERSION VERSION_LESS 0.14.2))
  message(FATAL_ERROR "chuhe cannot use cpp-httplib ${httplib_VERSION}; it needs 0.11, or 0.14.2 or later")
endif()

add_library(chuhe_http_plugin MODULE platform/http/httplib_server.cpp)
set(plugin chuhe-${PROJECT_VERSION}-http)  # so that no other version loads it
set_target_properties(chuhe_http_plugin PROPERTIES PREFIX "" OUTPUT_NAME ${plugin})
# It sees platform/'s headers, but links none of its code.
target_include_directories(chuhe_http_plugin PRIVATE $<TARGET_PROPERTY:chuhe_platform,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(chuhe_http_plugin PRIVATE httplib::httplib fmt::fmt Threads::Threads)
# The first two come after a tuned build's -fno-pie, and pip's -fvisibility=hidden.
target_compile_options(chuhe_http_plugin PRIVATE -fPIC -fvisibility=default $<$<CONFIG:Release>:-O1>)
if(NOT CHUHE_SANITIZERS)
  target_link_options(chuhe_http_plugin PRIVATE LINKER:--no-undefined)
endif()
if(SKBUILD)
  install(TARGETS chuhe_http_plugin DESTINATION ${SKBUILD_DATA_DIR}/libexec/chuhe)
else()
  install(TARGETS chuhe_http_plugin DESTINATION libexec/chuhe)
endif()

add_dependencies(chuhe_web chuhe_http_plugin)
target_compile_definitions(chuhe_platform PRIVATE CHUHE_HTTP_PLUGIN="${plugin}${CMAKE_SHARED_MODULE_SUFFIX}")
# A package must never load code from the folder in which it happened to be built.
if(CHUHE_NATIVE OR CHUHE_DEVELOPER)
  target_compile_definitions(chuhe_platform PRIVATE CHUHE_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
endif()
