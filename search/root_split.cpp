#include "search/root_split.hpp"

#include <algorithm>
#include <numeric>

#include "search/tuning.hpp"

namespace chuhe {
namespace {

// Once a result is forced, the scores in between mean nothing, so the window opens all the way.
Score raised(Score score, int margin) {
  return (score + margin).value() > Score::kLargestEstimate ? Score::infinite() : score + margin;
}
int widened(int margin) { return margin + margin * tuning::kAspirationGrowthPercent / 100; }
Score lowered(Score score, int margin) { return -raised(-score, margin); }

}  // namespace

RootSplit::RootSplit(std::span<const Move> moves, int lines)
    : order_(moves.size()), lines_(std::min(lines, static_cast<int>(moves.size()))) {
  for (const Move move : moves) candidates_.push_back({move});
  std::iota(order_.begin(), order_.end(), 0);
  begin_depth();
}

bool RootSplit::is_depth_finished() const {
  return std::all_of(candidates_.begin(), candidates_.end(), [](const Candidate& candidate) {
    return candidate.stage == Stage::placed || candidate.stage == Stage::refuted;
  });
}

void RootSplit::deepen() {
  finished_ = leaders();
  // A move that was hard to refute is the likeliest to come good.
  std::stable_sort(order_.begin() + lines_, order_.end(),
                   [this](int a, int b) { return candidates_[a].nodes > candidates_[b].nodes; });
  ++depth_;
  begin_depth();
}

void RootSplit::begin_depth() {
  for (int rank = 0; Candidate & candidate : candidates_) {
    const bool leads = std::find(order_.begin(), order_.begin() + lines_, rank++) != order_.begin() + lines_;
    candidate.stage = leads ? Stage::leading : Stage::waiting;
    candidate.margin = tuning::kAspirationMargin;
    candidate.fail_highs = 0;
    const Score guess = candidate.line.score;
    candidate.window = depth_ < tuning::kAspirationDepth
                           ? Window{}
                           : Window{lowered(guess, candidate.margin), raised(guess, candidate.margin)};
  }
}

bool RootSplit::can_start(const Candidate& candidate) const {
  if (candidate.threads > 0 || candidate.stage == Stage::placed || candidate.stage == Stage::refuted) return false;
  // There is no score to beat until every leader has one.
  return candidate.stage == Stage::leading || std::none_of(order_.begin(), order_.begin() + lines_, [this](int index) {
           return candidates_[index].stage == Stage::leading;
         });
}

Score RootSplit::score_to_beat() const { return candidates_[order_[lines_ - 1]].line.score; }

RootTask RootSplit::claim() {
  auto chosen = std::find_if(order_.begin(), order_.end(), [this](int index) { return can_start(candidates_[index]); });
  if (chosen == order_.end()) {
    const auto cost_per_thread = [this](int index) {
      const Candidate& candidate = candidates_[index];
      return candidate.threads == 0 ? 0 : 1 + candidate.nodes / candidate.threads;
    };
    chosen = std::max_element(order_.begin(), order_.end(),
                              [&](int a, int b) { return cost_per_thread(a) < cost_per_thread(b); });
  }
  Candidate& candidate = candidates_[*chosen];
  if (candidate.threads++ == 0 && candidate.stage == Stage::waiting) candidate.window = Window::above(score_to_beat());
  // A move that keeps failing high is good enough; finding out by how much need not take a full search.
  const int depth = depth_ - (candidate.window.beta == Score::infinite()
                                  ? 0
                                  : std::min(candidate.fail_highs, depth_ / tuning::kDepthPerFailHighPly));
  return {*chosen, candidate.serial, candidate.move,
          depth,   candidate.window, static_cast<int>(chosen - order_.begin())};
}

void RootSplit::release(const RootTask& task, std::uint64_t nodes, std::optional<Line> line) {
  Candidate& candidate = candidates_[task.candidate];
  candidate.nodes += nodes;
  if (!is_wanted(task)) return;
  --candidate.threads;
  if (!line) return;
  candidate.threads = 0;
  ++candidate.serial;
  line->depth = depth_;
  take_result(task.candidate, std::move(*line));
}

void RootSplit::take_result(int index, Line line) {
  Candidate& candidate = candidates_[index];
  const Score score = line.score;
  if (candidate.stage == Stage::waiting) {
    // The score to beat may have risen meanwhile, in which case the move gets another null-window search.
    if (line.bound == Bound::upper) candidate.stage = Stage::refuted;
    if (line.bound == Bound::upper || score <= score_to_beat()) return;
    candidate.stage = Stage::challenging;
    candidate.window = {score_to_beat(), raised(score, candidate.margin)};
  } else if (line.bound == Bound::exact) {
    place(index, std::move(line));
  } else if (line.bound == Bound::lower) {
    candidate.margin = widened(candidate.margin);
    candidate.window.beta = raised(score, candidate.margin);
    ++candidate.fail_highs;
    if (candidate.stage == Stage::challenging) candidate.line = std::move(line);
  } else if (candidate.stage == Stage::challenging) {
    candidate.stage = Stage::refuted;
  } else {
    candidate.margin = widened(candidate.margin);
    candidate.window.alpha = lowered(score, candidate.margin);
    candidate.fail_highs = 0;
  }
}

void RootSplit::place(int index, Line line) {
  Candidate& candidate = candidates_[index];
  const bool displaces = candidate.stage == Stage::challenging && line.score > score_to_beat();
  candidate.line = std::move(line);
  candidate.stage = Stage::placed;
  if (displaces) {
    const auto found = std::find(order_.begin(), order_.end(), index);
    std::rotate(order_.begin() + lines_ - 1, found, found + 1);
  }
  std::stable_sort(order_.begin(), order_.begin() + lines_,
                   [this](int a, int b) { return candidates_[a].line.score > candidates_[b].line.score; });
}

std::vector<Line> RootSplit::leaders() const {
  std::vector<Line> lines;
  for (const int index : std::span(order_).first(lines_)) lines.push_back(candidates_[index].line);
  return lines;
}

std::optional<Line> RootSplit::best_line_of_this_depth() const {
  const Line* best = nullptr;
  for (const int index : order_) {
    const Candidate& candidate = candidates_[index];
    // A challenger that has beaten even its aspiration window is better, though time ran out before saying by how much.
    const bool has_score = candidate.stage == Stage::placed || candidate.stage == Stage::challenging;
    if (has_score && candidate.line.depth == depth_ && (best == nullptr || candidate.line.score > best->score)) {
      best = &candidate.line;
    }
  }
  return best != nullptr ? std::optional(*best) : std::nullopt;
}

std::vector<Line> RootSplit::best_lines() const {
  if (is_depth_finished()) return leaders();
  std::optional<Line> line = lines_ == 1 && depth_ > 1 ? best_line_of_this_depth() : std::nullopt;
  // A loss is true only of the moves tried so far.
  if (!line || line->score.value() < -Score::kLargestEstimate) return finished_;
  // A win is announced only with the line that shows it.
  if (line->bound != Bound::exact) line->score = Score::estimate(line->score.value());
  const Line& before = finished_.front();
  const bool is_news = line->score.is_win() ? line->score > before.score
                                            : line->moves.front() != before.moves.front() && !before.score.is_win();
  if (!is_news) return finished_;
  line->bound = Bound::lower;
  return {*line};
}

double RootSplit::best_move_effort() const {
  std::uint64_t total = 1;
  for (const Candidate& candidate : candidates_) total += candidate.nodes;
  return static_cast<double>(candidates_[order_.front()].nodes) / static_cast<double>(total);
}

}  // namespace chuhe
