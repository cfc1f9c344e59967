#include "records/text/pgn_writer.hpp"

#include "core/fen.hpp"
#include "core/text/words.hpp"
#include "records/text/pgn_tag.hpp"

namespace chuhe {
namespace {

std::string_view format_name(Notation notation) {
  return notation == Notation::iccs ? "ICCS" : notation == Notation::wxf ? "WXF" : "Chinese";
}

// The programs that read PGN's ICCS expect H2-E2, and pass over h2e2.
std::string pgn_move(const Board& board, Move move, Notation notation) {
  if (notation != Notation::iccs) return write_move(board, move, notation);
  const auto file = [](Square square) { return static_cast<char>('A' + square.file()); };
  const auto rank = [](Square square) { return static_cast<char>('0' + square.rank()); };
  return {file(move.from()), rank(move.from()), '-', file(move.to()), rank(move.to())};
}

// Braces have no escape, so a comment that could be mistaken for what follows it is written as lines after ";".
std::string comment_text(const std::string& comment) {
  if (comment.empty()) return {};
  const bool is_safe = comment.find('}') == std::string::npos &&
                       (comment.find('\n') == std::string::npos || comment.find('"') == std::string::npos);
  return is_safe ? " {" + comment + "}" : " ;" + replaced(comment, "\n", "\n;") + "\n";
}

class MoveWriter {
 public:
  MoveWriter(const Record& record, Notation notation, std::string& pgn)
      : tree_(record.tree), notation_(notation), pgn_(pgn) {
    if (tree_.first_child(kRoot) != kNoNode) waiting_.push_back({tree_.first_child(kRoot), record.game.start()});
  }

  void write_all() {
    while (!waiting_.empty()) {
      const Task task = waiting_.back();
      waiting_.pop_back();
      if (task.node == kNoNode) {
        pgn_ += ')';
        --depth_;
        needs_number_ = true;
      } else {
        write(task);
        queue_after(task);
      }
    }
  }

 private:
  struct Task {
    int node;  // kNoNode closes a variation
    Position before;
    bool opens_variation = false;
  };

  void write(const Task& task) {
    const auto& [move, remark] = tree_[task.node];
    const bool is_red = task.before.side_to_move() == Side::red;
    depth_ += task.opens_variation ? 1 : 0;
    if (is_red || needs_number_ || task.opens_variation) {
      pgn_ += task.opens_variation ? "\n  (" : depth_ == 0 ? "\n" : " ";
      pgn_ += fmt::format("{}.{}", task.before.move_number(), is_red ? "" : " ...");
    }
    pgn_ += " " + pgn_move(task.before.board(), move, notation_);
    if (remark.mark != 0) pgn_ += fmt::format(" ${}", remark.mark);
    pgn_ += comment_text(remark.comment);
    needs_number_ = false;
  }

  // The alternatives to a move come before the reply to it.
  void queue_after(const Task& task) {
    if (const int reply = tree_.first_child(task.node); reply != kNoNode) {
      waiting_.push_back({reply, task.before.after(tree_[task.node].move)});
    }
    if (task.opens_variation) return;
    const std::ptrdiff_t first = std::ssize(waiting_);
    for (int other = tree_.next_sibling(task.node); other != kNoNode; other = tree_.next_sibling(other)) {
      waiting_.push_back({other, task.before, true});
      waiting_.push_back({kNoNode, task.before});
    }
    std::reverse(waiting_.begin() + first, waiting_.end());
  }

  const MoveTree& tree_;
  Notation notation_;
  std::string& pgn_;
  std::vector<Task> waiting_;
  int depth_ = 0;
  bool needs_number_ = true;
};

}  // namespace

std::string to_pgn(const Record& record, Notation notation) {
  std::string pgn = tag_line("Game", "Chinese Chess");
  for (const auto& [name, value] : record.descriptive_tags()) pgn += tag_line(name, value);
  pgn += tag_line("Result", record.result) + tag_line("FEN", to_fen(record.game.start())) +
         tag_line("Format", format_name(notation));
  if (const std::string comment = comment_text(record.tree[kRoot].remark.comment); !comment.empty()) {
    pgn += '\n' + comment.substr(1);
  }
  MoveWriter(record, notation, pgn).write_all();
  return pgn + "\n" + record.result + "\n\n";
}

}  // namespace chuhe
