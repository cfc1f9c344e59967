#include "records/text/text_formats.hpp"

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "records/replay.hpp"
#include "records/text/headings.hpp"
#include "records/text/pgn_reader.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kLinesToRecognise = 200;

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

RecordSource read_move_text(LineReader& lines) {
  bool is_wxf = false;
  for (std::size_t ahead = 0; ahead < kLinesToRecognise && lines.peek(ahead) != nullptr && !is_wxf; ++ahead) {
    is_wxf = wxf_start_length(plain_form(trim(*lines.peek(ahead)).substr(0, 16))) > 0;
  }
  return [reader = std::make_shared<PgnReader>(lines, is_wxf)]() -> std::optional<Record> {
    auto draft = reader->next();
    if (!draft) return std::nullopt;
    return replay(std::move(*draft));
  };
}

// The formats that a single line gives away.
RecordSource read_if_marked(LineReader& lines, const std::string& line, bool is_first) {
  const std::string lower = ascii_lower(trim(line));
  if (is_first && lower.starts_with('{') && holds(lower, "\":") && lower.ends_with('}')) return read_json_lines(lines);
  if (holds(lower, "[dhtmlxq")) return read_dhtmlxq(lines);
  if (holds(lower, "<chinesechessrecord") || (holds(lower, "<n ") && holds(lower, " m=\""))) return read_xml(lines);
  return is_game_in_numbers(lower) ? read_games_in_numbers(lines) : nullptr;
}

enum class LineKind : std::uint8_t { prose, tag, position, moves };

LineKind kind_of_line(const std::string& line) {
  const std::string text = position_text_of(line);
  const std::u32string plain = to_utf32(text);
  if (scan_tag(plain)) return LineKind::tag;
  if (const auto fen = find_fen(plain)) {
    return starts_with_move(plain.substr(fen->end)) ? LineKind::moves : LineKind::position;
  }
  if (looks_like_position(text)) return LineKind::position;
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

// For text whose first lines give nothing away: there may yet be games further down.
RecordSource read_after_long_preface(LineReader& lines) {
  return [games = read_move_text(lines), has_given = false]() mutable -> std::optional<Record> {
    auto record = games();
    // Prose with a colon in it passes for headings.
    const auto is_only_prose = [](const Record& each) {
      return each.game.plies() == 0 && !each.error && !each.tags.find("FEN") && !each.tags.find("Event") &&
             each.player(Side::red).empty();
    };
    while (record && is_only_prose(*record)) record = games();
    if (std::exchange(has_given, true) || record) return record;
    return unreadable({"no game or position was found in this text", "在这段文本里没有找到棋局或局面"});
  };
}

}  // namespace

// A file is a list of positions unless a tag or a move comes before its second position.
RecordSource read_text(LineReader& lines) {
  std::optional<std::size_t> first_position;
  bool has_text = false;
  bool has_damaged_fen = false;
  for (std::size_t ahead = 0; ahead < kLinesToRecognise && lines.peek(ahead) != nullptr; ++ahead) {
    const std::string line = *lines.peek(ahead);
    if (trim(line).empty()) continue;
    if (auto records = read_if_marked(lines, line, !std::exchange(has_text, true))) return records;
    has_damaged_fen |= resembles_fen(line);
    const LineKind kind = kind_of_line(line);
    if (kind == LineKind::prose) continue;
    if (kind == LineKind::tag && !first_position) return read_move_text(lines);
    if (auto table = first_position ? std::nullopt : find_table(lines, ahead)) {
      return read_table(lines, std::move(*table));
    }
    if (first_position && (kind != LineKind::moves || find_fen(plain_form(line)))) break;
    if (kind == LineKind::moves) return dhtmlxq_follows(lines, ahead) ? read_dhtmlxq(lines) : read_move_text(lines);
    first_position = ahead;
  }
  if (has_text && !first_position && !has_damaged_fen) return read_after_long_preface(lines);
  return read_position_list(lines, first_position.value_or(0));
}

}  // namespace chuhe
