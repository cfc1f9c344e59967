# chuhe_embed(TARGET FOLDER SOURCE) puts every file of FOLDER inside TARGET. It writes embedded_files.inc, with a line
# EMBED(symbol, "name", "path") for each, for SOURCE to include.
function(chuhe_embed target folder source)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set(lines "")
  foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${folder} ${file})
    string(MAKE_C_IDENTIFIER "chuhe_file_${name}" symbol)
    string(APPEND lines "EMBED(${symbol}, \"${name}\", \"${file}\")\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/embedded_files.inc CONTENT "${lines}" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
