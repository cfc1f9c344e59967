#include "study/csv_cell.hpp"

#include "core/text/printable.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace chuhe {
namespace {

// A sign before a number makes no formula, whether it is written -1e-05, -1,5 or -5%.
bool is_formula(std::string_view text) {
  if (text.starts_with('=') || text.starts_with('@')) return true;
  if (!text.starts_with('+') && !text.starts_with('-')) return false;
  const std::string_view rest = text.substr(1);
  const bool is_number = rest.find_first_not_of("0123456789.,%") == std::string_view::npos ||
                         (parse_number<double>(rest) && rest.find('(') == std::string_view::npos);
  return !is_number;
}

}  // namespace

std::string text_cell(std::string_view raw, char separator) {
  std::string text = printable_lines(raw);  // which has no tabs
  if (is_formula(trim(to_utf8(plain_form(text))))) text.insert(0, "'");
  const bool needs_quotes = text.find_first_of(separator == '\t' ? "\"\n" : ",;\"\n") != std::string::npos;
  return needs_quotes ? '"' + replaced(text, "\"", "\"\"") + '"' : text;
}

}  // namespace chuhe
