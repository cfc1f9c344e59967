#include "records/rows/cells.hpp"

#include <algorithm>
#include <array>

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/text/pgn_tag.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {

bool is_position_cell(std::string_view cell) {
  return (resembles_fen(cell) && looks_like_position(cell)) || ascii_lower(cell.substr(0, 8)) == "startpos";
}

bool is_move_cell(std::string_view cell) { return count_if_only_moves(plain_form(cell)) > 0; }

bool starts_like_moves(std::string_view cell) {
  constexpr std::size_t kEnough = 200;
  if (is_position_cell(cell.substr(0, kEnough))) return false;
  const std::u32string plain = plain_form(trim(cell).substr(0, kEnough));
  if (scan_tag(plain)) return true;
  std::u32string_view rest =
      std::u32string_view(plain).substr(std::min(plain.find_first_not_of(U"['\""), plain.size()));
  if (starts_with_move(rest)) return true;
  const std::size_t number = move_number_length(rest);
  rest.remove_prefix(std::min(rest.find_first_not_of(U" .", number), rest.size()));
  return number > 0 && (scan_move(rest) || scan_algebraic(rest));
}

bool is_item_cell(std::string_view cell) { return resembles_fen(cell) || starts_like_moves(cell); }

std::optional<int> half_points_in_word(std::string_view cell) {
  constexpr std::array<std::string_view, 3> kWords{"l loss lost lose 负 負 输 輸 败 敗",
                                                   "d draw drawn tie ½ 先和 后和 後和 平 平局", "win won 胜 勝 赢 贏"};
  for (int half_points = 0; half_points < std::ssize(kWords); ++half_points) {
    if (std::ranges::count(split_words(kWords[half_points]), ascii_lower(cell)) > 0) return half_points;
  }
  return std::nullopt;
}

}  // namespace chuhe
