#include "engines/protocol/replies.hpp"

#include <cmath>

#include "eval/material.hpp"
#include "search/line_odds.hpp"

namespace chuhe {
namespace {

std::string wdl_of(const Line& line, const Board& board) {
  const auto [win, draw, loss] = odds_of(line, board, board.side_to_move()).in_parts(1000);
  return fmt::format(" wdl {} {} {}", win, draw, loss);
}

}  // namespace

std::vector<std::string> Replies::info(const Analysis& analysis, const Board& board) const {
  const std::int64_t time = std::llround(analysis.seconds * 1000);
  const std::int64_t speed = std::llround(static_cast<double>(analysis.nodes) / std::max(analysis.seconds, 1e-6));
  std::vector<std::string> lines;
  for (const Line& line : analysis.lines) {
    std::string text = fmt::format("info depth {}", line.depth);
    if (protocol == Protocol::ucci) {
      if (analysis.lines.size() > 1) text += fmt::format(" multipv {}", lines.size() + 1);
      text += fmt::format(" score {} time {} nodes {} nps {} pv", write_ucci_score(line.score), time, analysis.nodes,
                          speed);
    } else {
      text += fmt::format(" seldepth {} multipv {} score {}{}{} nodes {} nps {} hashfull {} tbhits {} time {} pv",
                          std::max(line.deepest_ply, line.depth), lines.size() + 1, write_uci_score(line.score),
                          line.bound == Bound::lower ? " lowerbound" : "", shows_wdl ? wdl_of(line, board) : "",
                          analysis.nodes, speed, analysis.hash_permille, analysis.tablebase_hits, time);
    }
    for (const Move move : line.moves) text += " " + write_wire_move(move, base);
    lines.push_back(std::move(text));
  }
  return lines;
}

std::string Replies::static_info(Score score) const {
  return "info depth 0 score " +
         (protocol == Protocol::uci ? write_uci_score(score) : std::to_string(write_ucci_score(score)));
}

std::string Replies::best_move(std::span<const Move> line) const {
  if (line.empty()) return protocol == Protocol::uci ? "bestmove (none)" : "nobestmove";
  return "bestmove " + write_wire_move(line[0], base) +
         (line.size() > 1 ? " ponder " + write_wire_move(line[1], base) : "");
}

std::string Replies::message(std::string_view text) const {
  // A message may quote its input, and some GUIs take any line with one of these words for a result.
  std::string harmless(text);
  for (const std::string_view word : {"bestmove", "nps", "uciok", "ucciok", "readyok"}) {
    for (std::size_t at = harmless.find(word); at != std::string::npos; at = harmless.find(word, at)) {
      harmless.insert(at + 1, "-");
    }
  }
  std::replace_if(
      harmless.begin(), harmless.end(), [](unsigned char byte) { return byte < ' '; }, '?');
  return (protocol == Protocol::uci ? "info string " : "info message ") + harmless;
}

}  // namespace chuhe
