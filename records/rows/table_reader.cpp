#include "records/rows/table_reader.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/rows/csv.hpp"
#include "records/rows/header.hpp"
#include "records/rows/move_rows.hpp"
#include "records/rows/outcome.hpp"
#include "records/rows/row.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

bool is_total_row(const Cells& cells) {
  static const auto kLabels = split_words("total totals sum average 合计 合計 总计 總計 小计 小計 共计 共計 平均");
  const auto label = std::ranges::find_if(cells, [](const std::string& cell) { return !trim(cell).empty(); });
  if (label == cells.end()) return false;
  const std::string plain = ascii_lower(to_utf8(plain_form(*label)));
  const auto words = split_words(plain, " :");
  return !words.empty() && std::ranges::count(kLabels, words[0]) > 0 && std::ranges::none_of(cells, is_item_cell);
}

bool is_item_row(const Cells& cells, const Columns& columns) {
  // Joined files repeat their header.
  if (is_blank_row(cells) || repeats_header(cells, columns.names()) || is_total_row(cells)) return false;
  if (cells.size() > 1) return !cells[0].starts_with('#') || cells.size() >= columns.names().size();
  return !cells[0].starts_with('#') && (resembles_fen(cells[0]) || holds_a_move(plain_form(cells[0])));  // or a title
}

// A sheet may hold several tables, one below the other, each with its own columns.
class TableReader {
 public:
  TableReader(LineReader& lines, TableLayout layout) : lines_(lines), layout_(layout), following_(std::move(layout)) {}

  std::optional<Record> next() {
    for (;;) {
      if (auto record = games_ ? games_->next() : next_of_row()) return record;
      if (!following_) return std::nullopt;
      start_table();
    }
  }

 private:
  void start_table() {
    layout_ = *std::exchange(following_, std::nullopt);
    games_.reset();
    guess_ = guess_at_players(layout_.columns);
    if (layout_.has_a_move_a_row) games_.emplace(layout_.columns);
    for (std::size_t skipped = 0; skipped < layout_.first_row; ++skipped) {
      // Above a column of games, a title is the table's.
      if (games_ && !layout_.columns.has(Role::game)) {
        games_->note_headings(csv_row_at(lines_, 0, layout_.delimiter).cells);
      }
      lines_.advance();
    }
    if (!games_) return;
    while (const auto row = next_item_row()) {
      if (!games_->add(row->first, row->second)) break;
    }
  }

  std::optional<Record> next_of_row() {
    const auto row = next_item_row();
    if (!row) return std::nullopt;
    Record record = record_of_row(layout_.columns, row->first, row->second);
    if (auto unread = unread_item_in(layout_.columns, row->first, row->second)) record.warnings.push_back(*unread);
    if (auto guess = std::exchange(guess_, std::nullopt)) record.warnings.push_back({row->second, std::move(*guess)});
    return record;
  }

  // With its line's number. Gives nothing where the table ends.
  std::optional<std::pair<Cells, int>> next_item_row() {
    while (!following_ && lines_.peek() != nullptr) {
      const int line = lines_.line_number();
      auto [cells, length] = csv_row_at(lines_, 0, layout_.delimiter);
      if (is_other_header(cells, layout_.columns.names()) && lines_.peek(1) != nullptr) {
        if (auto table = find_table(lines_, 1); table && table->first_row > 0) following_ = std::move(table);
        if (following_) break;
      }
      for (std::size_t passed = 0; passed < length; ++passed) lines_.advance();
      if (games_ && !is_total_row(cells) && games_->note_headings(cells)) continue;
      if (!is_item_row(cells, layout_.columns)) continue;
      layout_.columns.gather_moves(cells);
      return std::pair{std::move(cells), line};
    }
    return std::nullopt;
  }

  LineReader& lines_;
  TableLayout layout_;
  std::optional<TableLayout> following_;
  std::optional<MoveRows> games_;
  std::optional<Phrase> guess_;  // for the first item to report
};

}  // namespace

RecordSource read_table(LineReader& lines, TableLayout layout) {
  return with_scores_settled(
      [reader = std::make_shared<TableReader>(lines, std::move(layout))] { return reader->next(); });
}

}  // namespace chuhe
