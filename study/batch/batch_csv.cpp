#include "study/batch/batch_csv.hpp"

#include <fmt/ranges.h>

#include <set>

#include "core/fen.hpp"
#include "core/rules/judge.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "engines/dialect.hpp"
#include "eval/material.hpp"
#include "records/collection.hpp"
#include "search/line_odds.hpp"
#include "search/rule_win.hpp"
#include "study/csv_cell.hpp"
#include "study/game_words.hpp"
#include "study/review/remarks.hpp"

namespace chuhe {
namespace {

enum class Column : std::uint8_t {
  source,
  index,
  red,
  black,
  result,
  ply,
  side,
  fen,
  move,
  move_text,
  score_cp,
  score_mate,
  best,
  best_text,
  loss,
  label,
  accuracy,
  depth,
  pv,
  error,
  format_version,
  cause,
  better_line,
  refutation,
  tags,
  rank,
  nodes,
  static_cp,
  wdl_red,
  wdl_draw,
  wdl_black,
  winner,
  by_rule,
  rule,
  reason,
  engine,
  limits,
  rules,
  findings,
  merit,
  review_text,
  solved,
  solved_depth,
  solved_nodes
};
constexpr std::string_view kHeader =
    "source,index,red,black,result,ply,side,fen,move,move_text,score_cp,score_mate,best,best_text,loss,label,accuracy,"
    "depth,pv,error,format_version,cause,better_line,refutation,tags,rank,nodes,static_cp,wdl_red,wdl_draw,wdl_black,"
    "winner,by_rule,rule,reason,engine,limits,rules,findings,merit,review_text,solved,solved_depth,solved_nodes";
using Row = KeyedArray<Column, std::string, static_cast<std::size_t>(Column::solved_nodes) + 1>;

void set_position(Row& row, const Position& position) {
  row[Column::side] = keyword_of(position.side_to_move());
  row[Column::fen] = to_fen(position);
}

void set_score(Row& row, Score red_score) {
  row[Column::score_cp] = red_score.is_mate() ? "" : std::to_string(reported_centipawns(red_score));
  row[Column::score_mate] = red_score.is_mate() ? std::to_string(red_score.moves_to_end()) : "";
  row[Column::winner] = red_score.is_decisive() ? keyword_of(red_score.is_win() ? Side::red : Side::black) : "";
  row[Column::by_rule] = red_score.is_by_rule() ? "true" : "";
}

void set_best(Row& row, const Board& board, Move best, Notation notation) {
  row[Column::best] = to_iccs(best);
  row[Column::best_text] = write_move(board, best, notation);
}

void set_ending(Row& row, const Verdict& verdict, Language language) {
  row[Column::rule] = keyword_of(verdict.termination);
  row[Column::reason] = describe(verdict).in(language);
}

void set_odds(Row& row, const Odds& odds) {
  row[Column::wdl_red] = fmt::format("{:.3f}", odds.win);
  row[Column::wdl_draw] = fmt::format("{:.3f}", odds.draw);
  row[Column::wdl_black] = fmt::format("{:.3f}", odds.loss);
}

void set_critique(Row& row, const Board& board, const PlyReview& ply) {
  const std::optional<Critique>& critique = ply.critique;
  row[Column::label] = critique ? keyword_of(critique->label) : "";
  row[Column::cause] = critique ? keyword_of(critique->cause.kind) : "";
  row[Column::better_line] = critique ? line_text(board, critique->better_line, Notation::iccs) : "";
  row[Column::refutation] = critique ? line_text(board.after(ply.move), critique->refutation, Notation::iccs) : "";
}

void set_remark(Row& row, const Board& board, const PlyReview& ply, const CsvLayout& layout) {
  std::vector<std::string_view> motifs;
  if (ply.critique) {
    for (const Finding& finding : ply.critique->findings) motifs.push_back(keyword_of(finding.sighting.motif));
  }
  row[Column::findings] = fmt::to_string(fmt::join(motifs, " "));
  row[Column::merit] = ply.merit ? keyword_of(*ply.merit) : "";
  row[Column::review_text] = remark_on(board, ply, layout.notation).in(layout.language);
}

void set_test(Row& row, const TestResult& test) {
  row[Column::solved] = test.solved_from ? "true" : "false";
  if (!test.solved_from) return;
  row[Column::solved_depth] = std::to_string(test.solved_from->depth);
  row[Column::solved_nodes] = std::to_string(test.solved_from->nodes);
}

std::string uncarried_tags(const Record& record, const CsvLayout& layout) {
  if (record.kind != Record::Kind::position) return "";
  std::vector<std::string> others;
  for (const auto& [name, value] : record.is_table_row ? record.tags.all() : record.descriptive_tags()) {
    if (!layout.carries(name)) others.push_back(name + ": " + value);
  }
  return fmt::format("{}", fmt::join(others, "; "));
}

std::vector<Row> game_rows(Row row, const Game& game, const GameReview& review, const Rules& rules,
                           const CsvLayout& layout) {
  std::vector<Row> rows;
  for (int index = 0; const PlyReview& ply : review.plies) {
    const Position& position = game.position_at(index++);
    set_position(row, position);
    set_score(row, ply.score);
    set_best(row, position.board(), ply.best, layout.notation);
    row[Column::ply] = std::to_string(index);
    row[Column::move] = to_iccs(ply.move);
    row[Column::move_text] = write_move(position.board(), ply.move, layout.notation);
    row[Column::loss] = fmt::format("{:.1f}", ply.loss);
    set_critique(row, position.board(), ply);
    set_remark(row, position.board(), ply, layout);
    row[Column::accuracy] = fmt::format("{:.1f}", *review.accuracy[position.side_to_move()]);
    rows.push_back(row);
  }
  if (const auto verdict = judge(game, rules)) set_ending(rows.back(), *verdict, layout.language);
  return rows;
}

Row finished_row(Row row, const Verdict& verdict, Language language) {
  const Score win = is_mate(verdict.termination) ? Score::mate_in(0) : Score::rule_win_in(0);
  set_score(row, verdict.winner ? win.flipped_for(*verdict.winner) : Score::draw());
  set_ending(row, verdict, language);
  row[Column::result] = result_text(verdict.winner);
  return row;
}

std::vector<Row> line_rows(Row row, const BatchItem& item, const BatchJob& job, const CsvLayout& layout) {
  const Game& game = item.record.game;
  const Board& board = game.position().board();
  row[Column::nodes] = std::to_string(item.analysis->nodes);
  if (item.static_score) row[Column::static_cp] = std::to_string(item.static_score->value());
  std::vector<Row> rows;
  for (const Line& line : item.analysis->lines) {
    set_score(row, line.score.flipped_for(board.side_to_move()));
    set_odds(row, odds_of(line, board, Side::red));
    set_best(row, board, line.moves.front(), layout.notation);
    row[Column::rank] = std::to_string(rows.size() + 1);
    row[Column::depth] = std::to_string(line.depth);
    row[Column::pv] = line_text(board, line.moves, Notation::iccs);
    if (const auto reason = describe_rule_win(game, line, job.rules_for(item.record))) {
      row[Column::reason] = reason->in(layout.language);
    }
    rows.push_back(row);
  }
  return rows;
}

std::vector<Row> rows_of(const BatchItem& item, const BatchJob& job, const CsvLayout& layout) {
  const Record& record = item.record;
  Row row;
  row[Column::source] = record.source;
  row[Column::index] = std::to_string(record.index);
  row[Column::red] = record.player(Side::red);
  row[Column::black] = record.player(Side::black);
  row[Column::result] = record.kind == Record::Kind::game ? record.result : "";
  row[Column::format_version] = std::to_string(kItemFormatVersion);
  row[Column::tags] = uncarried_tags(record, layout);
  row[Column::engine] = job.engine.text();
  row[Column::limits] = to_text(job.limits);
  const Rules rules = job.rules_for(record);
  row[Column::rules] = to_text(rules);
  if (item.test) set_test(row, *item.test);
  if (item.error()) row[Column::error] = describe(record, *item.error()).in(layout.language);
  if (!item.review && !item.analysis) return {row};
  if (item.review && !item.review->plies.empty()) return game_rows(row, record.game, *item.review, rules, layout);

  set_position(row, record.game.position());
  if (const auto verdict = judge(record.game, rules)) return {finished_row(row, *verdict, layout.language)};
  return item.analysis ? line_rows(row, item, job, layout) : std::vector{row};
}

}  // namespace

bool CsvLayout::carries(std::string_view name) const {
  return std::any_of(carried.begin(), carried.end(),
                     [name](const std::string& each) { return same_letters(each, name); });
}

void CsvLayout::carry_columns_of(const Record& record) {
  if (!record.is_table_row) return;
  for (const auto& tag : record.tags.all()) {
    if (carried.size() < Tags::kMost && !carries(tag.first)) carried.push_back(tag.first);
  }
}

// Names must differ in more than their case, which spreadsheets and SQL ignore.
void CsvLayout::carry_columns_of_files(std::span<const std::string> files, const std::string& encoding) {
  for (const std::string& file : files) {
    auto collection = Collection::open({file}, encoding);
    if (!collection) continue;
    for (auto record = collection->next(); record && (record->is_table_row || record->error);
         record = collection->next()) {
      carry_columns_of(*record);
    }
  }
}

std::string csv_header(const CsvLayout& layout) {
  std::set<std::string> own;
  for (const std::string_view name : split_words(kHeader, ",")) own.emplace(name);
  std::set<std::string> taken = own;
  for (const std::string& name : layout.carried) taken.insert(ascii_lower(name));
  std::string header = replaced(kHeader, ",", {&layout.separator, 1});
  for (std::string name : layout.carried) {
    if (own.contains(ascii_lower(name))) {
      while (!taken.insert(ascii_lower(name)).second) name.insert(0, "input_");
    }
    header += layout.separator + text_cell(name, layout.separator);
  }
  return header + '\n';
}

std::string to_csv(const BatchItem& item, const BatchJob& job, const CsvLayout& layout) {
  const char separator = layout.separator;
  std::string carried_cells;
  for (const std::string& name : layout.carried) {
    carried_cells += separator + text_cell(item.record.tags.find(name).value_or(""), separator);
  }
  std::string text;
  for (const Row& row : rows_of(item, job, layout)) {
    for (const std::string& cell : row.values) text += text_cell(cell, separator) + separator;
    text.pop_back();
    text += carried_cells + '\n';
  }
  return text;
}

}  // namespace chuhe
