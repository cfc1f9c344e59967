#include "records/text/position_line.hpp"

#include "core/notation/move_list.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {

std::string position_text_of(const std::string& line) {
  const std::u32string plain = plain_form(line);
  const std::size_t start = plain.find_first_not_of(U" ,\"");
  if (start == std::u32string::npos || (plain[start] == '#' && !is_digit(plain[start + 1])) || plain[start] == ';' ||
      plain.substr(start, 2) == U"//") {
    return {};
  }
  const std::size_t first = start + move_number_length(plain.substr(start));
  return to_utf8(plain.substr(first, plain.find(U" #", first) - first));
}

std::optional<FenSpan> find_fen(std::u32string_view plain) {
  const auto end_of_word = [plain](std::size_t at) {
    while (at < plain.size() && (is_letter(plain[at]) || is_digit(plain[at]) || plain[at] == '/')) ++at;
    return at;
  };
  FenSpan span{0, end_of_word(0)};
  while (std::count(plain.begin() + span.start, plain.begin() + span.end, '/') != kRankCount - 1) {
    if (span.end >= plain.size()) return std::nullopt;
    span = {span.end + 1, end_of_word(span.end + 1)};
  }
  for (int fields = 0; fields < 5; ++fields) {
    const std::size_t start = std::min(plain.find_first_not_of(' ', span.end), plain.size());
    const std::u32string_view field = plain.substr(start, plain.find_first_of(U" ,;\"", start) - start);
    const bool is_side = field.size() == 1 && std::u32string_view(U"wrb").find(ascii_lower(field[0])) != field.npos;
    const bool is_counter =
        !field.empty() && std::all_of(field.begin() + (field[0] == '-' ? 1 : 0), field.end(), is_digit);
    if (start == span.end || !(fields == 0 ? is_side : is_counter)) break;
    span.end = start + field.size();
  }
  return span;
}

bool resembles_fen(std::string_view line) {
  // Rows of piece letters and digits between slashes, unlike the parts of a path or a date.
  constexpr int kRowsInARow = 2;
  constexpr std::string_view kInRow = "123456789kabnrcpehqKABNRCPEHQ";
  int rows = 0;
  for (std::size_t slash = line.find('/'); slash != line.npos && rows < kRowsInARow;) {
    const std::size_t next = line.find('/', slash + 1);
    const std::string_view row = next == line.npos ? "" : line.substr(slash + 1, next - slash - 1);
    const bool is_wide_enough = row.size() > 1 || (row.size() == 1 && is_digit(row[0]));
    const bool is_row = is_wide_enough && row.size() <= 10 && row.find_first_not_of(kInRow) == row.npos;
    rows = is_row ? rows + 1 : 0;
    slash = next;
  }
  return rows == kRowsInARow;
}

}  // namespace chuhe
