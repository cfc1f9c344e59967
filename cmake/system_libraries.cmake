# chuhe_find(NAME PACKAGE) makes the target chuhe::NAME of a pkg-config package, such as "sqlite3>=3.38".
#
# Each shared library adds to the time that every start takes, and libarchive's brings libxml2 and ICU for a format that
# chuhe does not read. So with CHUHE_STATIC_LIBRARIES a package is linked statically, if the system has all that it
# needs in that form.
function(chuhe_find name package)
  pkg_check_modules(pc_${name} REQUIRED IMPORTED_TARGET GLOBAL ${package})
  set(needed ${pc_${name}_STATIC_LIBRARIES})
  # The first are linked anyway, and the others serve parts of libarchive that chuhe does not use.
  list(FILTER needed EXCLUDE REGEX "^(dl|m|pthread|stdc\\+\\+|acl|lz4|xml2)$")
  list(TRANSFORM needed REPLACE "^bsd$" "bsd;md")  # which libedit's list leaves out
  set(files "")
  foreach(library IN LISTS needed)
    find_library(static_${library} lib${library}.a HINTS ${pc_${name}_LIBDIR})
    list(APPEND files ${static_${library}})
  endforeach()

  if((CHUHE_STATIC_LIBRARIES OR CHUHE_SELF_CONTAINED) AND NOT files MATCHES "NOTFOUND")
    add_library(chuhe::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(chuhe::${name} INTERFACE ${pc_${name}_INCLUDE_DIRS})
    target_link_libraries(chuhe::${name} INTERFACE ${files} ${CMAKE_DL_LIBS})
  else()
    add_library(chuhe::${name} ALIAS PkgConfig::pc_${name})
  endif()
endfunction()

find_package(PkgConfig REQUIRED)
chuhe_find(editline libedit)
chuhe_find(expat expat)
chuhe_find(sqlite sqlite3>=3.38)
chuhe_find(uchardet uchardet)
chuhe_find(xxhash libxxhash>=0.8)
chuhe_find(zlib zlib)
chuhe_find(zstd libzstd)
add_link_options(LINKER:--as-needed)

# Asio is headers alone, and not every system gives it a pkg-config file.
find_path(asio_include_folder asio.hpp REQUIRED)
add_library(chuhe::asio INTERFACE IMPORTED GLOBAL)
target_include_directories(chuhe::asio INTERFACE ${asio_include_folder})

find_package(cxxopts 3.1 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
if(CHUHE_SELF_CONTAINED)
  chuhe_find(lzma liblzma)
  add_library(lzma ALIAS chuhe::lzma)
else()
  chuhe_find(archive libarchive)
  find_package(fmt 9 REQUIRED)
  find_package(Iconv REQUIRED)
  find_package(TBB 2021 REQUIRED)
endif()
