#include "engines/outside/info_line.hpp"

#include "core/legal_moves.hpp"

namespace chuhe {
namespace {

std::optional<std::int64_t> number_after(Words words, std::string_view keyword, std::int64_t least, std::int64_t most) {
  const Words rest = words_after(words, index_of(words, keyword));
  return rest.empty() ? std::nullopt : lenient_number(rest.front(), least, most);
}

std::optional<Score> score_in(Words words, BareScores unit) {
  constexpr int kLargest = 1'000'000;
  if (const auto value = number_after(words, "cp", -kLargest, kLargest)) {
    return read_uci_score(false, static_cast<int>(*value));
  }
  if (const auto value = number_after(words, "mate", -kLargest, kLargest)) {
    return read_uci_score(true, static_cast<int>(*value));
  }
  if (const auto value = number_after(words, "score", -kLargest, kLargest)) {
    return read_bare_score(static_cast<int>(*value), unit);
  }
  return std::nullopt;
}

}  // namespace

void read_info_line(Words words, const Board& board, RankBase base, BareScores unit, Analysis& analysis) {
  words = words.first(std::min(index_of(words, "string"), index_of(words, "message")));
  if (const auto nodes = number_after(words, "nodes", 0, 1LL << 60)) analysis.nodes = *nodes;
  const auto score = score_in(words, unit);
  if (!score) return;

  // Depth 0 comes with a book's move, whose "score" is a weight.
  Line line{.score = *score, .depth = static_cast<int>(number_after(words, "depth", 0, 1000).value_or(1))};
  if (index_of(words, "lowerbound") < words.size()) line.bound = Bound::lower;
  if (index_of(words, "upperbound") < words.size()) line.bound = Bound::upper;
  Board current = board;
  for (const std::string_view word : words_after(words, index_of(words, "pv"))) {
    const auto move = read_wire_move(word, base);
    if (!move || !is_legal(current, *move)) break;
    line.moves.push_back(*move);
    current.play(*move);
  }
  const auto rank = static_cast<std::size_t>(number_after(words, "multipv", 1, kMaxMoves).value_or(1));
  if (analysis.lines.size() < rank) analysis.lines.resize(rank);
  analysis.lines[rank - 1] = std::move(line);
}

}  // namespace chuhe
