#pragma once

#include "records/marks.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {

inline std::vector<std::string> moves_in(const Record& record) { return names_of(record.game.moves()); }
inline std::string error_in(const Record& record) {
  return record.error ? describe(record, *record.error).english : "";
}

// The whole tree in pre-order, each move with its ply: "{start} 1h2e2! 2h9g7{good} 2b9c7".
inline std::string outline_of(const Record& record) {
  std::string text;
  for (std::vector<std::pair<int, int>> waiting{{kRoot, 0}}; !waiting.empty();) {
    const auto [node, ply] = waiting.back();
    waiting.pop_back();
    if (record.tree.next_sibling(node) != kNoNode) waiting.emplace_back(record.tree.next_sibling(node), ply);
    if (record.tree.first_child(node) != kNoNode) waiting.emplace_back(record.tree.first_child(node), ply + 1);
    const auto& [move, remark] = record.tree[node];
    if (node != kRoot) text += (text.empty() ? "" : " ") + std::to_string(ply) + to_iccs(move) + mark_text(remark.mark);
    if (!remark.comment.empty()) text += "{" + remark.comment + "}";
  }
  return text;
}

}  // namespace chuhe
