# WebAssembly has files, in memory, and little else. So its platform/ is wasm/ and the parts that are named here.

chuhe_library(platform USES chuhe_core chuhe::xxhash)
set(parts byte_source environment folders hash output_file share_out
          posix/file_lock posix/folders posix/input_file posix/output_file posix/system_error posix/terminal posix/utf8_locale
          self_contained/encodings self_contained/table_encoding self_contained/text_converter)
list(TRANSFORM parts REPLACE ".+" "platform/\\0.cpp")
file(GLOB own_parts CONFIGURE_DEPENDS platform/wasm/*.cpp)
set_target_properties(chuhe_platform PROPERTIES SOURCES "${parts};${own_parts}")
target_include_directories(chuhe_platform SYSTEM PRIVATE ${borrowed})
chuhe_embed(chuhe_platform encoding_table ${CHUHE_SOURCES}/encodings)
