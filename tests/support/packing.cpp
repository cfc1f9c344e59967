#include "support/packing.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace chuhe {

std::string packed(const char* format, const char* filter, const Files& files) {
  std::string bytes(1 << 20, '\0');
  std::size_t size = 0;
  archive* writer = archive_write_new();
  archive_write_set_format_by_name(writer, format);
  if (filter != nullptr) archive_write_add_filter_by_name(writer, filter);
  archive_write_set_bytes_in_last_block(writer, 1);
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  for (const auto& [name, content] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, std::ssize(content));
    archive_write_header(writer, entry);
    archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes.substr(0, size);
}

std::string workbook(const std::string& rows, const std::string& shared_strings) {
  return packed(
      "zip", nullptr,
      {{"[Content_Types].xml", "<Types/>"},
       {"xl/worksheets/sheet1.xml", "<worksheet><sheetData/></worksheet>"},
       {"xl/worksheets/sheet2.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
       {"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="b"/><sheet r:id="a"/></sheets></workbook>)"},
       {"xl/_rels/workbook.xml.rels", R"(<R><r Id="a" Target="worksheets/sheet1.xml"/>)"
                                      R"(<r Id="b" Target="/xl/worksheets/sheet2.xml"/></R>)"},
       {"xl/styles.xml", R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>)"},
       {"xl/sharedStrings.xml", "<sst>" + shared_strings + "</sst>"}});
}

}  // namespace chuhe
