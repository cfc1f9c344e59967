#include "study/review/annotate.hpp"

#include "engines/dialect.hpp"
#include "records/draft.hpp"
#include "records/marks.hpp"
#include "study/game_words.hpp"

namespace chuhe {
namespace {

// As lichess writes it.
std::string evaluation_command(Score red_score) {
  return red_score.is_mate() ? fmt::format("[%eval #{}]", red_score.moves_to_end())
                             : fmt::format("[%eval {:.2f}]", reported_centipawns(red_score) / 100.0);
}

void add_line(MoveTree& tree, int parent, std::span<const Move> line, const std::string& comment) {
  for (const Move& move : line) parent = tree.add(parent, {move, {&move == line.data() ? comment : ""}});
}

// An earlier review's comments start at its score, and its variations with a score or with the move that was played.
MoveTree without_earlier_review(const MoveTree& tree) {
  MoveTree clean;
  clean[kRoot] = tree[kRoot];
  std::vector<int> copy_of(tree.size(), kNoNode);
  copy_of[kRoot] = kRoot;
  for (int node = 1; node < tree.size(); ++node) {
    RemarkedMove step = tree[node];
    const int main = tree.first_child(tree.parent(node));
    const std::size_t score = step.remark.comment.find("[%eval ");
    const bool is_ours = node != main && (score == 0 || step.move == tree[main].move);
    if (is_ours || copy_of[tree.parent(node)] == kNoNode) continue;
    if (score != std::string::npos &&
        step.remark.comment.find(' ', step.remark.comment.find(']', score)) != std::string::npos) {
      step.remark.mark = 0;
    }
    step.remark.comment = tidy_comment(step.remark.comment.substr(0, score));
    copy_of[node] = clean.add(copy_of[tree.parent(node)], std::move(step));
  }
  return clean;
}

}  // namespace

std::span<const Move> worth_showing(std::span<const Move> line, Score score) {
  constexpr std::size_t kUsualPlies = 10;
  return score.is_decisive() ? line : line.first(std::min(line.size(), kUsualPlies));
}

Record annotated(Record record, const GameReview& review, Notation notation, Language language) {
  MoveTree& tree = record.tree;
  if (record.tags.find("RedAccuracy") || record.tags.find("BlackAccuracy")) tree = without_earlier_review(tree);
  const std::vector<int> nodes = tree.main_line();
  for (int index = 0; const PlyReview& ply : review.plies) {
    const Board& board = record.game.position_at(index).board();
    const int node = nodes[index++];
    tree[node].remark.add_comment(evaluation_command(ply.score));
    if (ply.is_book_move) tree[node].remark.comment += Phrase{" Book move.", " 谱着。"}.in(language);
    if (!ply.critique) continue;
    const Critique& critique = *ply.critique;
    Remark& remark = tree[node].remark;
    if (remark.mark == 0) remark.mark = parse_mark(symbol_of(critique.label));
    remark.comment += phrase(" {}: {}. Better is {}.", " {}：{}。应走{}。", name_of(critique.label),
                             describe(critique.cause), write_move(board, ply.best, notation))
                          .in(language);
    add_line(tree, tree.parent(node), worth_showing(critique.better_line, critique.best_score),
             evaluation_command(critique.best_score.delayed(-1)));
    // It starts with the move again, since after the game's last move there is nothing for it to be an alternative to.
    if (critique.refutation.empty()) continue;
    add_line(tree, tree.add(tree.parent(node), {ply.move}), worth_showing(critique.refutation, ply.score),
             Phrase{"The refutation.", "对方的惩罚手段。"}.in(language));
  }
  for (const Side side : kSides) {
    if (!review.accuracy[side]) continue;
    record.tags.set(side == Side::red ? "RedAccuracy" : "BlackAccuracy", fmt::format("{:.1f}", *review.accuracy[side]));
  }
  return record;
}

Record annotated(Record record, const Analysis& analysis) {
  if (analysis.lines.empty()) return record;
  const Line& line = analysis.lines.front();
  const int last = record.game.plies() == 0 ? kRoot : record.tree.main_line().back();
  record.tree[last].remark.add_comment(
      evaluation_command(line.score.flipped_for(record.game.position().side_to_move())));
  add_line(record.tree, last, line.moves, "");
  return record;
}

}  // namespace chuhe
