# The build runs this for fast_twin.cmake. It copies LIBRARIES into FOLDER, with ".twin" after every name that they
# define. The copies therefore call only each other, and what neither of them defines.

# The names that `nm` lists with one of these letters.
function(list_names result letters)
  execute_process(COMMAND ${NM} --defined-only --portability ${ARGN} OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "\n[^ \n]+ [${letters}] " names "${listing}")
  list(TRANSFORM names REPLACE "\n([^ ]+) . " "\\1")
  list(REMOVE_DUPLICATES names)
  set(${result} ${names} PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY ${FOLDER})
# "n" is for the groups by which ELF knows the copies of an inline function.
list_names(symbols A-Zun ${LIBRARIES})
list(REMOVE_ITEM symbols ${ENTRY})
list(TRANSFORM symbols REPLACE ".+" "\\0 \\0.twin\n")
file(WRITE ${FOLDER}/symbols ${symbols} "${ENTRY} chuhe_twin_${ENTRY}\n")

foreach(library IN LISTS LIBRARIES)
  # Windows knows them by their sections, such as .text$NAME.
  list_names(sections a-z ${library})
  list(FILTER sections INCLUDE REGEX "^\\.[a-z.]+\\$")
  list(TRANSFORM sections REPLACE ".+" "--rename-section \\0=\\0.twin --redefine-sym \\0=\\0.twin\n")
  file(WRITE ${FOLDER}/sections ${sections} "--rename-section .init_array=twin --rename-section .ctors=twin\n")
  cmake_path(GET library FILENAME name)
  execute_process(COMMAND ${OBJCOPY} --redefine-syms ${FOLDER}/symbols @${FOLDER}/sections ${library} ${FOLDER}/${name}
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
