# pip is building, and has run no script that would fetch the libraries. Where they cannot be had, the system's serve.

if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "chuhe's Python package can be built only on Linux")
endif()

execute_process(COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/../scripts/prepare-pip RESULT_VARIABLE status)
if(status EQUAL 0)
  set(CHUHE_SELF_CONTAINED ON CACHE BOOL "")
endif()
