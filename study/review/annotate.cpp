#include "study/review/annotate.hpp"

#include "engines/dialect.hpp"
#include "records/draft.hpp"
#include "records/marks.hpp"
#include "study/game_words.hpp"
#include "study/review/shown_lines.hpp"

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

constexpr PerSide<std::string_view> kAccuracyTags{"RedAccuracy", "BlackAccuracy"};
constexpr std::string_view kEvaluationStart = "[%eval ";

Phrase refutation_comment() { return {"The refutation.", "对方的惩罚手段。"}; }
Phrase verdict_on(Label label) { return phrase(" {}: ", " {}：", name_of(label)); }

// An earlier review has put its words last, from its score on.
std::size_t start_of_review(const std::string& comment) {
  return std::min(comment.rfind(kEvaluationStart), comment.size());
}

std::optional<Label> earlier_label(const std::string& comment) {
  for (const Label label : kLabels) {
    for (const std::string& words : {verdict_on(label).english, verdict_on(label).chinese}) {
      if (comment.find(words, start_of_review(comment)) != std::string::npos) return label;
    }
  }
  return std::nullopt;
}

// Whether a variation is the better line or the refutation that an earlier review gave for the move `played`.
bool is_from_review(const MoveTree& tree, int first, int played) {
  if (!earlier_label(tree[played].remark.comment)) return false;
  const std::string& comment = tree[first].remark.comment;
  if (tree[first].move != tree[played].move) return comment.starts_with(kEvaluationStart) && comment.ends_with(']');
  if (tree.first_child(first) == kNoNode) return false;
  const std::string& next = tree[tree.first_child(first)].remark.comment;
  return next == refutation_comment().english || next == refutation_comment().chinese;
}

Remark authors_part(Remark remark) {
  const auto label = earlier_label(remark.comment);
  if (label && remark.mark == parse_mark(symbol_of(*label))) remark.mark = 0;
  remark.comment = tidy_comment(remark.comment.substr(0, start_of_review(remark.comment)));
  return remark;
}

MoveTree without_earlier_review(const MoveTree& tree) {
  std::vector<bool> is_played(tree.size());
  for (const int node : tree.main_line()) is_played[node] = true;
  MoveTree clean;
  clean[kRoot] = tree[kRoot];
  std::vector<int> copy_of(tree.size(), kNoNode);
  copy_of[kRoot] = kRoot;
  for (int node = 1; node < tree.size(); ++node) {
    const int parent = copy_of[tree.parent(node)];
    const int eldest = tree.first_child(tree.parent(node));
    if (parent == kNoNode || (node != eldest && is_played[eldest] && is_from_review(tree, node, eldest))) continue;
    const auto& [move, remark] = tree[node];
    copy_of[node] = clean.add(parent, {move, is_played[node] ? authors_part(remark) : remark});
  }
  return clean;
}

}  // namespace

bool has_review(const Record& record) {
  return record.tags.find(kAccuracyTags[Side::red]) || record.tags.find(kAccuracyTags[Side::black]);
}

std::string_view reviews_part(const std::string& comment) {
  return std::string_view(comment).substr(start_of_review(comment));
}

Record annotated(Record record, const GameReview& review, Notation notation, Language language) {
  MoveTree& tree = record.tree;
  if (has_review(record)) tree = without_earlier_review(tree);
  const std::vector<int> nodes = tree.main_line();
  for (int index = 0; const PlyReview& ply : review.plies) {
    const Position& position = record.game.position_at(index);
    const int node = nodes[index++];
    tree[node].remark.add_comment(evaluation_command(ply.score));
    if (ply.is_book_move) tree[node].remark.comment += Phrase{" Book move.", " 谱着。"}.in(language);
    if (!ply.critique) continue;
    const Critique& critique = *ply.critique;
    Remark& remark = tree[node].remark;
    if (remark.mark == 0) remark.mark = parse_mark(symbol_of(critique.label));
    remark.comment += phrase("{}{}. Better is {}.", "{}{}。应走{}。", verdict_on(critique.label),
                             describe(critique.cause), write_move(position.board(), ply.best, notation))
                          .in(language);
    const ShownLines shown = lines_to_show(position, ply);
    add_line(tree, tree.parent(node), shown.better, evaluation_command(critique.best_score.delayed(-1)));
    // It starts with the move again, since after the game's last move there is nothing for it to be an alternative to.
    if (critique.refutation.empty()) continue;
    add_line(tree, tree.add(tree.parent(node), {ply.move}), shown.refutation, refutation_comment().in(language));
  }
  for (const Side side : kSides) {
    if (!review.accuracy[side]) continue;
    record.tags.set(kAccuracyTags[side], fmt::format("{:.1f}", *review.accuracy[side]));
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
  for (const Line& other : std::span(analysis.lines).subspan(1)) {
    const Score score = other.score.flipped_for(record.game.position().side_to_move());
    add_line(record.tree, last, other.moves, evaluation_command(score.delayed(-1)));
  }
  return record;
}

}  // namespace chuhe
