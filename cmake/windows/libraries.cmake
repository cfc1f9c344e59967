# For Windows, Debian has only zlib ready made. The rest is compiled.

include(cmake/cross_libraries.cmake)
target_link_libraries(chuhe::asio INTERFACE ws2_32 mswsock)

add_library(chuhe::zlib INTERFACE IMPORTED GLOBAL)
target_link_libraries(chuhe::zlib INTERFACE z)

# chuhe only reads archives. The halves of these two libraries that write them are for the tests.
chuhe_compile(lzma_whole ${xz} ${xz_settings} HAVE_ENCODER_LZMA1 HAVE_ENCODER_LZMA2 HAVE_MF_BT4 HAVE_MF_HC4
              EXCEPT ${xz_unused})
chuhe_compile(archive_whole ${archive_settings} SOURCES *.c EXCEPT "_disk|extract|posix")
foreach(half IN ITEMS "" _whole)
  target_compile_definitions(lzma${half} PUBLIC LZMA_API_STATIC)
  target_compile_definitions(archive${half} PUBLIC LIBARCHIVE_STATIC)
  target_link_libraries(archive${half} PRIVATE bz2 lzma${half} zstd z bcrypt)
  target_precompile_headers(archive${half} PRIVATE <archive_platform.h>)  # it brings windows.h
endforeach()

chuhe_compile(googletest /usr/src/googletest INCLUDES googletest googlemock
              HEADERS googletest/include googlemock/include ${PROJECT_SOURCE_DIR}/tests/support/windows
              SOURCES googletest/src/gtest-all.cc googletest/src/gtest_main.cc googlemock/src/gmock-all.cc)
target_compile_options(googletest PRIVATE -O0)
target_compile_definitions(googletest PUBLIC GTEST_HAS_POSIX_RE=1)
add_library(GTest::gmock ALIAS googletest)
add_library(GTest::gtest_main ALIAS googletest)
