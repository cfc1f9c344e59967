#include <fmt/ranges.h>

#include "cli/output/batch_formats.hpp"
#include "cli/output/csv.hpp"
#include "core/fen.hpp"
#include "core/rules/judge.hpp"
#include "core/text/names.hpp"
#include "core/text/words.hpp"
#include "engines/dialect.hpp"
#include "study/game_words.hpp"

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
  tags
};
constexpr std::string_view kHeader =
    "source,index,red,black,result,ply,side,fen,move,move_text,score_cp,score_mate,best,best_text,loss,label,accuracy,"
    "depth,pv,error,format_version,cause,better_line,refutation,tags";
using Row = KeyedArray<Column, std::string, static_cast<std::size_t>(Column::tags) + 1>;

void set_position(Row& row, const Position& position) {
  row[Column::side] = keyword_of(position.side_to_move());
  row[Column::fen] = to_fen(position);
}

void set_advice(Row& row, const Board& board, Move best, Score red_score, Notation notation) {
  row[Column::best] = to_iccs(best);
  row[Column::best_text] = text_cell(write_move(board, best, notation));
  row[red_score.is_mate() ? Column::score_mate : Column::score_cp] =
      std::to_string(red_score.is_mate() ? red_score.moves_to_end() : reported_centipawns(red_score));
}

void set_critique(Row& row, const Board& board, const PlyReview& ply) {
  const std::optional<Critique>& critique = ply.critique;
  row[Column::label] = critique ? keyword_of(critique->label) : "";
  row[Column::cause] = critique ? keyword_of(critique->cause.kind) : "";
  row[Column::better_line] = critique ? line_text(board, critique->better_line, Notation::iccs) : "";
  row[Column::refutation] = critique ? line_text(board.after(ply.move), critique->refutation, Notation::iccs) : "";
}

// The cell `tags`, and the carried ones after it.
std::string tag_cells(const Record& record, std::span<const std::string> carried) {
  std::vector<std::string> others;
  for (const auto& [name, value] : record.is_table_row ? record.tags.all() : record.descriptive_tags()) {
    if (record.kind == Record::Kind::position && std::find(carried.begin(), carried.end(), name) == carried.end()) {
      others.push_back(name + ": " + value);
    }
  }
  std::string cells = text_cell(fmt::format("{}", fmt::join(others, "; ")));
  for (const std::string& name : carried) cells += ',' + text_cell(record.tags.find(name).value_or(""));
  return cells;
}

std::string line_of(const Row& row) { return fmt::format("{}\n", fmt::join(row.values, ",")); }

std::string game_rows(Row row, const Game& game, const GameReview& review, Notation notation) {
  std::string text;
  for (int index = 0; const PlyReview& ply : review.plies) {
    const Position& position = game.position_at(index++);
    row[Column::score_cp] = row[Column::score_mate] = "";
    set_position(row, position);
    set_advice(row, position.board(), ply.best, ply.score, notation);
    row[Column::ply] = std::to_string(index);
    row[Column::move] = to_iccs(ply.move);
    row[Column::move_text] = text_cell(write_move(position.board(), ply.move, notation));
    row[Column::loss] = fmt::format("{:.1f}", ply.loss);
    set_critique(row, position.board(), ply);
    row[Column::accuracy] = fmt::format("{:.1f}", *review.accuracy[position.side_to_move()]);
    text += line_of(row);
  }
  return text;
}

}  // namespace

std::vector<std::string> carried_columns(const Record& first) {
  std::vector<std::string> names;
  for (const auto& tag : first.tags.all()) {
    if (first.is_table_row) names.push_back(tag.first);
  }
  return names;
}

std::string csv_header(std::span<const std::string> carried) {
  const auto own = split_words(kHeader, ",");
  std::string header(kHeader);
  for (const std::string& name : carried) {
    header += ',' + text_cell((std::find(own.begin(), own.end(), name) != own.end() ? "input_" : "") + name);
  }
  return header + '\n';
}

std::string to_csv(const BatchItem& item, const BatchStyle& style, std::span<const std::string> carried) {
  const Record& record = item.record;
  Row row;
  row[Column::source] = text_cell(record.source);
  row[Column::index] = std::to_string(record.index);
  row[Column::red] = text_cell(record.player(Side::red));
  row[Column::black] = text_cell(record.player(Side::black));
  row[Column::result] = record.kind == Record::Kind::game ? record.result : "";
  row[Column::format_version] = std::to_string(kItemFormatVersion);
  row[Column::tags] = tag_cells(record, carried);
  if (item.error()) row[Column::error] = text_cell(style.console.say(describe(record, *item.error())));
  if (!item.review && !item.analysis) return line_of(row);
  if (item.review && !item.review->plies.empty()) return game_rows(row, record.game, *item.review, style.notation);

  const Position& position = record.game.position();
  set_position(row, position);
  if (const auto verdict = judge(record.game, style.rules)) {
    row[Column::result] = result_text(verdict->winner);
  } else if (item.analysis) {
    const Line& line = item.analysis->lines.front();
    set_advice(row, position.board(), line.moves.front(), line.score.flipped_for(position.side_to_move()),
               style.notation);
    row[Column::depth] = std::to_string(line.depth);
    row[Column::pv] = line_text(position.board(), line.moves, Notation::iccs);
  }
  return line_of(row);
}

}  // namespace chuhe
