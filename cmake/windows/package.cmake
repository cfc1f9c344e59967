# What the zip holds.

enable_language(RC)
configure_file(cmake/windows/chuhe.rc.in chuhe.rc @ONLY)
add_library(chuhe_resources OBJECT ${PROJECT_BINARY_DIR}/chuhe.rc)
set_target_properties(chuhe_resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(chuhe PRIVATE chuhe_resources)
target_link_options(chuhe PRIVATE -s)

install(TARGETS chuhe DESTINATION .)
install(FILES docs/windows-guide.html DESTINATION . RENAME README.html)
install(DIRECTORY examples DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME chuhe.txt)
install(FILES LICENSE.fonts DESTINATION licences RENAME fonts.txt)
install(FILES LICENSE.unicode DESTINATION licences RENAME unicode.txt)
include(cmake/licences.cmake)
chuhe_install_licences(licences
  SOURCES bzip2 cpp-httplib expat fmtlib libarchive libzstd onetbb sqlite3 uchardet xxhash xz-utils
  PACKAGES gcc-mingw-w64-base libasio-dev libcxxopts-dev libstb-dev libz-mingw-w64-dev mingw-w64-common nlohmann-json3-dev)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME chuhe-${PROJECT_VERSION}-windows-x86_64)
include(CPack)
