#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/game.hpp"

namespace chuhe {

inline constexpr int kRoot = 0;
inline constexpr int kNoNode = -1;

// A game's moves with their variations, as numbered nodes in one array, so that no depth can overflow the stack. The
// root has no move. A node's children are the replies to it, and the first of them continues its line.
template <class Step>
class Tree {
 public:
  int size() const { return static_cast<int>(nodes_.size()); }
  Step& operator[](int node) { return nodes_[node].step; }
  const Step& operator[](int node) const { return nodes_[node].step; }
  int parent(int node) const { return nodes_[node].parent; }
  int first_child(int node) const { return nodes_[node].first_child; }
  int next_sibling(int node) const { return nodes_[node].next_sibling; }

  void reserve(int nodes) { nodes_.reserve(nodes); }
  // As the last of the replies to `parent`.
  int add(int parent, Step&& step) {
    const int node = size();
    nodes_.emplace_back(std::move(step), parent);
    Node& above = nodes_[parent];
    (above.first_child == kNoNode ? above.first_child : nodes_[above.last_child].next_sibling) = node;
    return above.last_child = node;
  }

  // `node` and the moves that continue it.
  std::vector<int> line_from(int node) const {
    std::vector<int> line;
    for (; node != kNoNode; node = first_child(node)) line.push_back(node);
    return line;
  }
  std::vector<int> main_line() const { return line_from(first_child(kRoot)); }

 private:
  struct Node {
    Node() = default;
    Node(Step&& own_step, int own_parent) : step(std::move(own_step)), parent(own_parent) {}

    Step step;
    int parent = kNoNode;
    int first_child = kNoNode;
    int last_child = kNoNode;
    int next_sibling = kNoNode;
  };

  std::vector<Node> nodes_ = std::vector<Node>(1);
};

// What an author says about a move, or at the root about the start.
struct Remark {
  std::string comment;
  std::uint8_t mark = 0;  // as PGN numbers them: 1 is "!", 2 is "?"; 0 for none

  void add_comment(std::string_view text) { comment.append(comment.empty() || text.empty() ? "" : "\n").append(text); }
  bool operator==(const Remark&) const = default;
};

struct RemarkedMove {
  Move move{};
  Remark remark;
};

// Every move of one is legal.
using MoveTree = Tree<RemarkedMove>;

// The nodes are numbered as the plies are.
inline MoveTree tree_of(const Game& game) {
  MoveTree tree;
  for (const Move move : game.moves()) tree.add(tree.size() - 1, {move});
  return tree;
}

}  // namespace chuhe
