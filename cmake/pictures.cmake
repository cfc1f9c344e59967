# pictures/, with stb and the data that it carries.

# stb is headers alone, so the building system's serve every target, but not the rest of its /usr/include.
find_path(stb_folder stb_truetype.h PATHS /usr/include PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/stb)
file(CREATE_LINK ${stb_folder} ${PROJECT_BINARY_DIR}/include/stb/stb SYMBOLIC)
add_library(chuhe::stb INTERFACE IMPORTED GLOBAL)
target_include_directories(chuhe::stb INTERFACE ${PROJECT_BINARY_DIR}/include/stb)
target_compile_definitions(chuhe::stb INTERFACE STBI_ONLY_JPEG STBI_ONLY_PNG STBI_NO_LINEAR STBI_NO_STDIO
                                                STBI_WRITE_NO_STDIO)

chuhe_library(pictures USES chuhe_platform chuhe::stb chuhe::zlib)
# The race tests only link it.
if(CHUHE_SANITIZERS STREQUAL "thread")
  target_compile_options(chuhe_pictures PRIVATE -O0)
endif()
# stb's decoders let numbers overflow in a damaged file, which spoils only the pixels.
set_source_files_properties(pictures/stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "-w;-fwrapv;-fno-sanitize=shift;$<$<CONFIG:Release>:-O2>")

chuhe_embed(chuhe_pictures point_network pictures/scan/points.net)
chuhe_embed(chuhe_pictures board_font pictures/fonts/board.ttf)
if(EMSCRIPTEN)
  # The whole font would be a quarter of the site's download, and a browser has fonts of its own for an SVG.
  chuhe_embed(chuhe_pictures text_font pictures/fonts/text-small.ttf)
else()
  chuhe_embed(chuhe_pictures text_font pictures/fonts/text.ttf)
endif()
