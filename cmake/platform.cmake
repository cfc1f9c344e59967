# platform/ is made of its own files, one folder for the system, and one for the way of linking.

if(WIN32)
  set(left_out posix)
  set(libraries bcrypt)
else()
  set(left_out windows)
  set(libraries chuhe::editline)
endif()

if(CHUHE_SELF_CONTAINED)
  list(APPEND left_out shared_libraries)
  list(APPEND libraries httplib::httplib)
else()
  list(APPEND left_out self_contained http)
  list(APPEND libraries Iconv::Iconv ${CMAKE_DL_LIBS})
endif()

find_package(Threads REQUIRED)
chuhe_library(platform WITHOUT ${left_out} wasm USES chuhe_core TBB::tbb Threads::Threads chuhe::asio chuhe::xxhash ${libraries})

if(CHUHE_SELF_CONTAINED)
  chuhe_embed(chuhe_platform encoding_table ${CHUHE_SOURCES}/encodings)
  set_source_files_properties(platform/http/httplib_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # Apart, so that the Python module does not bring libedit, whose static form cannot go into a shared object.
  set_source_files_properties(platform/posix/line_editor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(WIN32)
  target_compile_definitions(chuhe_platform PRIVATE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  target_link_options(chuhe_platform INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
