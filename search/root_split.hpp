#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/analysis.hpp"

namespace chuhe {

// One search of one root move.
struct RootTask {
  int candidate;
  std::uint64_t serial;  // threads that joined the same search hold the same serial
  Move move;
  int depth;
  Window window;
  int rank;  // the move's place in the order, from 0
};

// Decides which root move a thread searches next, and with what window. At each depth the leaders, as many as there
// are lines wanted, get exact scores through aspiration windows. Every other move gets a null-window search against the
// last leader's score, and an exact one only if it beats that. A thread with nothing to start joins the costliest
// running task, so none ever waits. This class only keeps the books: it has no threads, and its caller holds a lock.
class RootSplit {
 public:
  RootSplit(std::span<const Move> moves, int lines);

  int depth() const { return depth_; }
  bool is_depth_finished() const;
  void deepen();

  // The depth must not be finished.
  RootTask claim();
  // False once another thread has delivered the task.
  bool is_wanted(const RootTask& task) const { return candidates_[task.candidate].serial == task.serial; }
  // Every claim ends with a release; `line` is empty if the search was cut short.
  void release(const RootTask& task, std::uint64_t nodes, std::optional<Line> line);

  // Those of the last finished depth. But if one line is wanted, and the depth in hand has found a win or a better
  // move, it is that line, as a lower bound.
  std::vector<Line> best_lines() const;
  double best_move_effort() const;

 private:
  enum class Stage : std::uint8_t { leading, waiting, challenging, placed, refuted };

  struct Candidate {
    Move move;
    Line line{};  // the last that was exact, or proved the move a leader
    Stage stage = Stage::waiting;
    Window window{};
    int margin = 0;
    int fail_highs = 0;
    int threads = 0;
    std::uint64_t serial = 0;
    std::uint64_t nodes = 0;
  };

  void begin_depth();
  bool can_start(const Candidate& candidate) const;
  Score score_to_beat() const;
  void take_result(int index, Line line);
  void place(int index, Line line);
  std::vector<Line> leaders() const;
  std::optional<Line> best_line_of_this_depth() const;

  std::vector<Candidate> candidates_;
  std::vector<int> order_;      // indices of candidates; the first `lines_` are the leaders
  std::vector<Line> finished_;  // the leaders of the depth before
  int lines_;
  int depth_ = 1;
};

}  // namespace chuhe
