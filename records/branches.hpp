#pragma once

// A tree as a flat list of lines, which is how DhtmlXQ and chuhe's JSON give variations.

#include <optional>
#include <vector>

#include "records/tree.hpp"

namespace chuhe {

struct Branch {
  int parent = 0;     // the index of the branch that it leaves; the main line is 0
  int first_ply = 1;  // which its first move replaces, counted from the start of the game
  std::vector<int> nodes;

  int last_ply() const { return first_ply + static_cast<int>(nodes.size()) - 1; }
};

// The main line comes first, and each variation after its parent.
inline std::vector<Branch> branches_of(const MoveTree& tree) {
  std::vector<Branch> branches{{0, 1, tree.main_line()}};
  for (std::size_t index = 0; index < branches.size(); ++index) {
    // The alternatives to a variation's first move belong to its parent.
    for (std::size_t step = index == 0 ? 0 : 1; step < branches[index].nodes.size(); ++step) {
      for (int other = tree.next_sibling(branches[index].nodes[step]); other != kNoNode;
           other = tree.next_sibling(other)) {
        branches.push_back(
            {static_cast<int>(index), branches[index].first_ply + static_cast<int>(step), tree.line_from(other)});
      }
    }
  }
  return branches;
}

// The node of `ply` on the way through a branch; the root for ply 0. Empty if the branch ends before it.
inline std::optional<int> node_at(const std::vector<Branch>& branches, int branch, int ply) {
  if (ply <= 0) return ply == 0 ? std::optional(kRoot) : std::nullopt;
  while (ply < branches[branch].first_ply) branch = branches[branch].parent;
  if (ply > branches[branch].last_ply()) return std::nullopt;
  return branches[branch].nodes[ply - branches[branch].first_ply];
}

}  // namespace chuhe
