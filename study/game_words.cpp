#include "study/game_words.hpp"

#include <fmt/ranges.h>

#include "core/text/keywords.hpp"
#include "core/text/names.hpp"
#include "core/text/words.hpp"
#include "search/line_odds.hpp"

namespace chuhe {
namespace {

Phrase leader_of(Score score) { return name_of(score > Score::draw() ? Side::red : Side::black); }

}  // namespace

Phrase describe_score(const Line& line, const Board& board) {
  static const KeyedArray<Outlook, Phrase, 6> kWords{{{{"Red is winning", "红胜势"},
                                                       {"Red is better", "红优"},
                                                       {"Level", "均势"},
                                                       {"Drawn", "和势"},
                                                       {"Black is better", "黑优"},
                                                       {"Black is winning", "黑胜势"}}}};
  const Score score = line.score.flipped_for(board.side_to_move());
  if (score.is_decisive()) return short_score(score);
  return phrase("{}, {}", "{}，{}", kWords[outlook_of(odds_of(line, board, Side::red))], in_pawns(score.value()));
}

Phrase short_score(Score score) {
  if (!score.is_decisive()) return {in_pawns(score.value()), in_pawns(score.value())};
  if (score.is_by_rule()) return phrase("{0} wins by rule", "{1}违例判负", leader_of(score), leader_of(-score));
  if (score.moves_to_end() == 0) return phrase("{} has won", "{}胜", leader_of(score));
  return phrase("{} mates in {}", "{} {} 步杀", leader_of(score), std::abs(score.moves_to_end()));
}

std::string in_pawns(int centipawns) { return centipawns == 0 ? "0.00" : fmt::format("{:+.2f}", centipawns / 100.0); }

std::string to_text(const Limits& limits) {
  std::vector<std::string> parts;
  if (limits.depth) parts.push_back(fmt::format("depth {}", *limits.depth));
  if (limits.nodes) parts.push_back(fmt::format("nodes {}", *limits.nodes));
  if (limits.time) parts.push_back(fmt::format("time {}ms", limits.time->count()));
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string to_text(const Rules& rules) { return fmt::format("{} {}", keyword_of(rules.set), rules.move_limit); }

std::optional<Rules> rules_of_text(std::string_view text) {
  const auto words = split_words(text);
  if (words.size() != 2) return std::nullopt;
  const auto set = from_keyword(rule_sets(), words[0]);
  const auto limit = parse_number<int>(words[1]);
  return set && limit ? std::optional(Rules{*set, *limit}) : std::nullopt;
}

std::string move_number_of(const Position& position) {
  return std::to_string(position.move_number()) + (position.side_to_move() == Side::red ? "." : "...");
}

std::string line_text(const Board& board, std::span<const Move> line, Notation notation) {
  return fmt::format("{}", fmt::join(write_line(board, line, notation), " "));
}

}  // namespace chuhe
