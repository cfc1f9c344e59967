#include "cli/output/csv.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "cli/output/display_text.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace chuhe {

std::string text_cell(std::string_view raw) {
  std::string text = printable_lines(raw);
  const std::string start(trim(to_utf8(plain_form(text))));
  const bool is_number = start.find_first_not_of("0123456789.", 1) == std::string::npos && !start.starts_with('=');
  if (start.find_first_of("=+-@") == 0 && (!is_number || start.starts_with('@'))) text.insert(0, "'");
  return text.find_first_of(",\";\n") == std::string::npos ? text : '"' + replaced(text, "\"", "\"\"") + '"';
}

std::string_view csv_start(bool goes_to_stdout) {
  struct stat status {};
  const bool is_new_file = fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
  return !goes_to_stdout || is_new_file ? kByteOrderMark : "";
}

}  // namespace chuhe
