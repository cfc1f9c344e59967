# Finds cpp-httplib as httplib::httplib. Debian gives it a pkg-config file, and Fedora a CMake package.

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
