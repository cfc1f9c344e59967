#include "core/fen.hpp"

#include <algorithm>
#include <span>

#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace chuhe {
namespace {

constexpr int kLargestCounter = 99'999;

Phrase name_of_row(int row) {
  return phrase("rank {} (row {} as written)", "第 {1} 行（横线 {0}）", kRankCount - 1 - row, row + 1);
}

Phrase wrong_rank_count(std::string_view field, std::size_t rows) {
  if (rows <= 1) {
    return phrase("\"{}\" is not a FEN, which starts with a board of 10 ranks separated by /",
                  "“{}”不是 FEN：FEN 的开头是用 / 分隔的 10 行", excerpt(field));
  }
  if (rows == 8 && field.find('9') == std::string_view::npos) {
    return {"the board has 8 ranks, like a Western chess FEN; a Xiangqi board has 10 ranks of 9 points",
            "FEN 只有 8 行，像是国际象棋的；象棋的 FEN 有 10 行，每行 9 个点"};
  }
  return phrase("the board has {} ranks, not 10", "FEN 有 {} 行，应为 10 行", rows);
}

std::optional<Phrase> read_row(std::string_view text, int row, PerSquare<Piece>& pieces) {
  int file = 0;
  for (const char32_t symbol : to_utf32(text)) {
    if (symbol >= '1' && symbol <= '9') {
      file += static_cast<int>(symbol - '0');
      continue;
    }
    const auto type = piece_type_of_letter(symbol);
    if (!type) {
      return phrase("unknown piece letter '{}' on {}; the letters are K, A, B, N, R, C and P, and the digits 1 to 9",
                    "{1}有无法识别的棋子字母“{0}”；可用的是字母 K、A、B、N、R、C、P 和数字 1 到 9",
                    to_utf8({&symbol, 1}), name_of_row(row));
    }
    const Side side = symbol == ascii_lower(symbol) ? Side::black : Side::red;
    if (file < kFileCount) pieces[Square(File{file}, Rank{kRankCount - 1 - row})] = Piece(side, *type);
    ++file;
  }
  if (file != kFileCount) return phrase("{} has {} points, not 9", "{}有 {} 个点，应为 9 个", name_of_row(row), file);
  return std::nullopt;
}

std::optional<Phrase> read_board(std::string_view field, PerSquare<Piece>& pieces) {
  if (field.ends_with("[]")) field.remove_suffix(2);  // pychess: no pieces in hand
  const auto rows = split_words(field, "/");
  if (rows.size() != kRankCount) return wrong_rank_count(field, rows.size());
  for (int row = 0; row < kRankCount; ++row) {
    if (auto fault = read_row(rows[row], row, pieces)) return fault;
  }
  return std::nullopt;
}

Result<Side> read_side(std::string_view field) {
  const std::string word = ascii_lower(field);
  for (const std::string_view red : {"w", "r", "white", "red", "红", "紅", "红先", "紅先"}) {
    if (word == red) return Side::red;
  }
  for (const std::string_view black : {"b", "black", "黑", "黑先"}) {
    if (word == black) return Side::black;
  }
  return phrase("unknown side to move '{}': expected w or r for Red, or b for Black",
                "无法识别的走棋方“{}”：红方写 w 或 r，黑方写 b", excerpt(field));
}

Result<int> read_counter(std::string_view field, const Phrase& name) {
  const auto number = parse_number<int>(field);
  if (number && *number < 0) return phrase("{} is negative ({})", "{}是负数（{}）", name, *number);
  if (number && *number <= kLargestCounter) return *number;
  if (field.find_first_not_of("0123456789") == std::string_view::npos) {
    return phrase("{} is too large ({}); the limit is {}", "{}太大（{}），上限是 {}", name, excerpt(field),
                  kLargestCounter);
  }
  return phrase("{} should be a whole number, not '{}'", "{}应为整数，而不是“{}”", name, excerpt(field));
}

std::optional<Phrase> read_counters(std::span<const std::string_view> fields, Setup& setup) {
  // The two dashes may be missing, or run together by an editor.
  while (!fields.empty() && fields.front().find_first_not_of('-') == std::string_view::npos) fields = fields.subspan(1);
  if (!fields.empty()) {
    const auto plies = read_counter(fields[0], {"the no-capture counter", "未吃子着数"});
    if (!plies) return plies.error();
    setup.counted_plies = *plies;
  }
  // Some programs write -1 for a move number that they do not know, and it does not affect play.
  if (fields.size() > 1 && parse_number<int>(fields[1]).value_or(0) >= 0) {
    const auto number = read_counter(fields[1], {"the move number", "回合数"});
    if (!number) return number.error();
    setup.move_number = std::max(*number, 1);
  }
  if (fields.size() > 2) {
    return phrase("unexpected '{}' after the move number; moves must follow the word \"moves\"",
                  "回合数之后多出了“{}”；着法要写在 moves 一词之后", excerpt(fields[2]));
  }
  return std::nullopt;
}

}  // namespace

Result<Position> parse_fen(std::string_view text) {
  const auto fields = split_words(text);
  if (fields.empty()) {
    return Phrase{"the position is empty; give a FEN or startpos", "局面是空的；请给出 FEN 或 startpos"};
  }
  Setup setup;
  if (auto fault = read_board(fields[0], setup.pieces)) return *fault;
  if (fields.size() > 1) {
    const auto side = read_side(fields[1]);
    if (!side) return side.error();
    setup.to_move = *side;
    if (auto fault = read_counters(std::span(fields).subspan(2), setup)) return *fault;
  }
  return Position::from(setup);
}

std::string to_fen(const Position& position) { return to_fen(setup_of(position.board(), position)); }

std::string to_fen(const Setup& setup) {
  std::string board;
  for (int rank = kRankCount - 1; rank >= 0; --rank) {
    for (int file = 0; file < kFileCount; ++file) {
      if (const Piece piece = setup.pieces[Square(File{file}, Rank{rank})]) {
        board += fen_letter(piece);
      } else if (file > 0 && is_digit(board.back())) {
        ++board.back();
      } else {
        board += '1';
      }
    }
    if (rank > 0) board += '/';
  }
  return fmt::format("{} {} - - {} {}", board, setup.to_move == Side::red ? 'w' : 'b', setup.counted_plies,
                     setup.move_number);
}

}  // namespace chuhe
