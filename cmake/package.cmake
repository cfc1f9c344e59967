# What `cmake --install` and `cpack` deliver.

if(SKBUILD)  # pip puts these where its environment keeps commands and their data
  set(CMAKE_INSTALL_BINDIR ${SKBUILD_SCRIPTS_DIR})
  set(CMAKE_INSTALL_DATAROOTDIR ${SKBUILD_DATA_DIR}/share)
endif()
include(GNUInstallDirs)
install(TARGETS chuhe)
install(FILES README.md README.zh.md CHANGELOG.md CONTRIBUTING.md LICENSE LICENSE.fonts LICENSE.unicode TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC)
install(DIRECTORY scripts/cluster TYPE DOC USE_SOURCE_PERMISSIONS)

# Installs what `chuhe manual ARGUMENT...` prints as FILE, under the folder for shared data, or in a SUBFOLDER there.
function(chuhe_install_manual file)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SUBFOLDER "")
  set(made ${PROJECT_BINARY_DIR}/manual/${file})
  get_filename_component(folder ${file} DIRECTORY)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual/${folder})
  add_custom_command(TARGET chuhe POST_BUILD COMMAND chuhe manual ${arg_UNPARSED_ARGUMENTS} > ${made} BYPRODUCTS ${made})
  install(FILES ${made} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder}/${arg_SUBFOLDER})
endfunction()

if(NOT CHUHE_SANITIZERS AND NOT CMAKE_CROSSCOMPILING)
  chuhe_install_manual(man/man1/chuhe.1 man --lang en)
  chuhe_install_manual(man/zh_CN/man1/chuhe.1 man --lang zh)
  chuhe_install_manual(bash-completion/completions/chuhe bash --lang en)
  # Debian's zsh looks in one folder under /usr, and in another under any other prefix.
  install(CODE [[
    set(zsh_folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES "/usr$")
      set(zsh_folder vendor-completions)
    endif()]])
  chuhe_install_manual(zsh/_chuhe zsh --lang en SUBFOLDER [[${zsh_folder}]])
  chuhe_install_manual(fish/vendor_completions.d/chuhe.fish fish --lang en)
endif()

if(CHUHE_SELF_CONTAINED)
  include(cmake/licences.cmake)
  chuhe_install_licences(${CMAKE_INSTALL_DOCDIR}/licences
    SOURCES bzip2 cpp-httplib fmtlib libarchive onetbb
    PACKAGES libasio-dev libbsd0 libc6 libcxxopts-dev libedit-dev libexpat1-dev liblzma-dev
             libmd0 libsqlite3-dev libstb-dev libstdc++6 libtinfo6 libuchardet-dev libxxhash-dev libzstd-dev
             nlohmann-json3-dev zlib1g-dev)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The chuhe developers")
  set(CPACK_PACKAGE_DESCRIPTION "It plays and analyses Chinese chess in a browser or a terminal, reviews collections of
games, proves mates, solves endings, and loads in UCI and UCCI GUIs.")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_PACKAGE_FILE_NAME chuhe-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  include(CPack)
endif()
