#include <fmt/ranges.h>

#include "cli/output/batch_formats.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/game_words.hpp"
#include "core/fen.hpp"
#include "core/rules/judge.hpp"
#include "core/text/unicode.hpp"
#include "engines/dialect.hpp"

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
  format_version
};
constexpr std::string_view kHeader =
    "source,index,red,black,result,ply,side,fen,move,move_text,score_cp,score_mate,best,best_text,loss,label,accuracy,"
    "depth,pv,error,format_version\n";
using Row = KeyedArray<Column, std::string, static_cast<std::size_t>(Column::format_version) + 1>;

// A spreadsheet would run a cell that starts like a formula.
std::string text_cell(std::string_view raw) {
  std::string text = printable(raw);
  if (const std::string_view start = trim(text); start.find_first_of("=+-@") == 0 && start != "-") text.insert(0, "'");
  if (text.find_first_of(",\";") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

void set_position(Row& row, const Position& position) {
  row[Column::side] = position.side_to_move() == Side::red ? "red" : "black";
  row[Column::fen] = to_fen(position);
}

void set_advice(Row& row, const Board& board, Move best, Score red_score, Notation notation) {
  row[Column::best] = to_iccs(best);
  row[Column::best_text] = text_cell(write_move(board, best, notation));
  row[red_score.is_mate() ? Column::score_mate : Column::score_cp] =
      std::to_string(red_score.is_mate() ? red_score.moves_to_end() : reported_centipawns(red_score));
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
    row[Column::label] = ply.label ? keyword_of(*ply.label) : "";
    row[Column::accuracy] = fmt::format("{:.1f}", *review.accuracy[position.side_to_move()]);
    text += line_of(row);
  }
  return text;
}

}  // namespace

std::string csv_header() { return std::string(kHeader); }

std::string to_csv(const BatchItem& item, const BatchStyle& style) {
  const Record& record = item.record;
  Row row;
  row[Column::source] = text_cell(record.source);
  row[Column::index] = std::to_string(record.index);
  row[Column::red] = text_cell(record.player(Side::red));
  row[Column::black] = text_cell(record.player(Side::black));
  row[Column::result] = record.kind == Record::Kind::game ? record.result : "";
  row[Column::format_version] = std::to_string(kBatchFormatVersion);
  if (record.error) {
    row[Column::error] = text_cell(style.console.say(describe(record, *record.error)));
    return line_of(row);
  }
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
