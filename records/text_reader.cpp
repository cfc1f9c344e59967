#include "records/text_reader.hpp"

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/replay.hpp"
#include "records/rows/game_lines.hpp"
#include "records/rows/table_reader.hpp"
#include "records/text/headings.hpp"
#include "records/text/pgn_reader.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"
#include "records/text/text_formats.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kLinesToRecognise = 200;

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::shared_ptr<PgnReader> reader_of_moves(LineReader& lines) {
  bool is_wxf = false;
  for (std::size_t ahead = 0; ahead < kLinesToRecognise && lines.peek(ahead) != nullptr && !is_wxf; ++ahead) {
    is_wxf = wxf_start_length(plain_form(trim(*lines.peek(ahead)).substr(0, 16))) > 0;
  }
  return std::make_shared<PgnReader>(lines, is_wxf ? PgnReader::Dialect::wxf : PgnReader::Dialect::text);
}

RecordSource read_move_text(LineReader& lines) {
  return [reader = reader_of_moves(lines)]() -> std::optional<Record> {
    auto draft = reader->next();
    if (!draft) return std::nullopt;
    return replay(std::move(*draft));
  };
}

// The formats that a single line gives away.
RecordSource read_if_marked(LineReader& lines, const std::string& line) {
  const std::string lower = ascii_lower(trim(line));
  if (holds(lower, "[dhtmlxq")) return read_dhtmlxq(lines);
  if (holds(lower, "<chinesechessrecord") || (holds(lower, "<n ") && holds(lower, " m=\""))) return read_xml(lines);
  return is_game_in_numbers(lower) ? read_games_in_numbers(lines) : nullptr;
}

enum class LineKind : std::uint8_t { prose, tag, position, damaged_position, moves };

LineKind kind_of_line(const std::string& line) {
  const std::string text = position_text_of(line);
  const std::u32string plain = to_utf32(text);
  if (scan_tag(plain)) return LineKind::tag;
  if (const auto fen = find_fen(plain)) {
    return starts_with_move(plain.substr(fen->end)) ? LineKind::moves : LineKind::position;
  }
  if (looks_like_position(text)) return LineKind::position;
  if (resembles_fen(line)) return LineKind::damaged_position;
  const bool starts_algebraic =
      move_number_length(plain_form(trim(line))) > 0 && scan_algebraic(plain_form(trim(text)));
  return holds_a_move(plain) || starts_algebraic ? LineKind::moves : LineKind::prose;
}

// A title above DhtmlXQ may look like a move.
bool dhtmlxq_follows(LineReader& lines, std::size_t ahead) {
  for (const std::size_t end = ahead + 5; ahead < end && lines.peek(ahead) != nullptr; ++ahead) {
    if (holds(ascii_lower(*lines.peek(ahead)), "[dhtmlxq")) return true;
  }
  return false;
}

// Prose with a colon in it passes for headings, and a numbered list for moves.
bool is_only_prose(const Draft& draft) {
  for (int node = 1; node < draft.moves.size(); ++node) {
    const DraftMove& move = draft.moves[node];
    if (move.move || resembles_move(plain_form(move.text)) || holds(move.text, "\uFFFD")) return false;
  }
  const auto has_tag = [&draft](std::string_view name) { return draft.tags.find(name).has_value(); };
  return std::ranges::none_of(split_words("FEN Event Red White Black"), has_tag) &&
         std::ranges::none_of(draft.warnings, std::mem_fn(&Problem::loses_content));
}

// Text with no tags may be anything, such as a letter or a program.
RecordSource read_pasted_text(LineReader& lines) {
  return [reader = reader_of_moves(lines), has_given = false]() mutable -> std::optional<Record> {
    auto draft = reader->next();
    // Among games, a comment that is never closed may have swallowed some.
    while (draft && is_only_prose(*draft) && !(has_given && draft->error)) draft = reader->next();
    const bool is_first = !std::exchange(has_given, true);
    if (draft) return replay(std::move(*draft));
    if (!is_first) return std::nullopt;
    return unreadable({"no game or position was found in this text", "在这段文本里没有找到棋局或局面"});
  };
}

RecordSource read_moves_from(LineReader& lines, std::size_t first) {
  if (dhtmlxq_follows(lines, first)) return read_dhtmlxq(lines);
  if (auto games = read_if_game_lines(lines, first)) return games;
  return read_pasted_text(lines);
}

}  // namespace

// The first line that is not prose decides. Structure comes first: only what is no table goes to the lenient readers.
// Then a file is a list of positions, unless a move comes before its second position.
RecordSource read_text(LineReader& lines) {
  bool has_text = false;
  bool has_position = false;
  bool has_damaged_position = false;
  std::size_t ahead = 0;
  for (; ahead < kLinesToRecognise && lines.peek(ahead) != nullptr; ++ahead) {
    const std::string line = *lines.peek(ahead);
    if (trim(line).empty()) continue;
    const bool is_first = !std::exchange(has_text, true);
    if (auto records = read_if_marked(lines, line)) return records;
    const LineKind kind = kind_of_line(line);
    has_damaged_position |= kind == LineKind::damaged_position;
    if (kind == LineKind::prose || kind == LineKind::damaged_position) continue;
    if (has_position) {
      const bool is_answer = kind == LineKind::moves && !find_fen(plain_form(line));
      return is_answer ? read_pasted_text(lines) : read_position_list(lines);
    }
    if (kind == LineKind::tag && is_first) return read_move_text(lines);
    if (auto table = find_table(lines, ahead)) return read_table(lines, std::move(*table));
    if (kind == LineKind::tag) return read_move_text(lines);
    if (kind == LineKind::moves) return read_moves_from(lines, ahead);
    has_position = true;
  }
  if (has_position || !has_text) return read_position_list(lines);
  // A header may promise items that no line shows.
  if (auto table = find_table(lines, std::min<std::size_t>(ahead - 1, 1))) return read_table(lines, std::move(*table));
  return has_damaged_position ? read_position_list(lines) : read_pasted_text(lines);
}

}  // namespace chuhe
