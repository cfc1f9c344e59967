#include "records/record_reader.hpp"

#include <utility>

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

bool holds_a_move(std::u32string_view plain) {
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const bool may_start = at == 0 || plain[at] >= 0x80 || plain[at - 1] == ' ' || plain[at - 1] == '.';
    if (may_start && !is_digit(plain[at]) && scan_move(plain.substr(at))) return true;
  }
  return false;
}

// A line of a list, without its number ("12. ") or a remark. Empty if that is all it has.
std::string position_text_of(const std::string& line) {
  const std::u32string plain = plain_form(line);
  const std::size_t start = plain.find_first_not_of(U" ,\"");
  if (start == std::u32string::npos || plain[start] == '#' || plain[start] == ';' || plain.substr(start, 2) == U"//")
    return {};
  const std::size_t first = start + move_number_length(plain.substr(start));
  return to_utf8(plain.substr(first, plain.find(U" #", first) - first));
}

// A title stands apart from the list or is in Chinese; any other stray line may be a damaged position.
bool is_title(const std::string& line, bool is_followed_by_blank) {
  const std::string text = ascii_lower(trim(position_text_of(line)));
  if (text.empty() || text == "fen") return true;
  const bool has_chinese = std::any_of(text.begin(), text.end(), [](unsigned char byte) { return byte >= 0x80; });
  return std::count(text.begin(), text.end(), '/') <= 2 && (is_followed_by_blank || has_chinese || text.ends_with(':'));
}

}  // namespace

RecordReader::RecordReader(std::string name, std::unique_ptr<ByteSource> source, std::optional<Encoding> encoding)
    : name_(std::move(name)), lines_(std::move(source), encoding) {}

std::optional<Record> RecordReader::next() {
  if (!std::exchange(is_recognised_, true)) recognise();
  std::optional<Record> record;
  if (!games_) {
    record = next_position();
  } else if (auto text = games_->next()) {
    record = replay(std::move(*text));
  }
  if (!record) record = closing_fault();
  if (record) {
    record->source = name_;
    record->index = ++count_;
  }
  return record;
}

// The first line that is clearly one kind or the other decides.
void RecordReader::recognise() {
  constexpr std::size_t kLinesToLookAt = 200;
  for (std::size_t ahead = 0; ahead < kLinesToLookAt && lines_.peek(ahead) != nullptr; ++ahead) {
    const std::string text = position_text_of(*lines_.peek(ahead));
    const bool is_tag = scan_tag(to_utf32(text)).has_value();
    if (!is_tag && looks_like_position(text)) {
      std::size_t titles = 0;
      for (std::size_t line = 0; line < ahead; ++line) {
        const bool ends_heading = position_text_of(*lines_.peek(ahead - 1)).empty();
        if (line == titles && is_title(*lines_.peek(line), ends_heading)) ++titles;
      }
      for (; titles > 0; --titles) lines_.advance();
      return;
    }
    if (is_tag || holds_a_move(to_utf32(text))) {
      games_.emplace(lines_);
      return;
    }
  }
}

std::optional<Record> RecordReader::next_position() {
  for (; lines_.peek() != nullptr; lines_.advance()) {
    const std::string text = position_text_of(*lines_.peek());
    if (text.empty()) continue;
    Record record{.kind = Record::Kind::position, .line = lines_.line_number()};
    if (auto game = parse_position(text)) {
      record.game = std::move(*game);
    } else {
      record.error = {record.line, game.error()};
    }
    lines_.advance();
    return record;
  }
  return std::nullopt;
}

std::optional<Record> RecordReader::closing_fault() {
  if (std::exchange(has_ended_, true) || (!lines_.fault() && count_ > 0)) return std::nullopt;
  const Phrase cause = lines_.fault().value_or(
      Phrase{"the input is empty: it holds no game and no position", "输入是空的：里面没有棋局，也没有局面"});
  const int line = lines_.fault() ? lines_.line_number() : 1;
  return Record{.kind = Record::Kind::position, .line = line, .error = Problem{line, cause}};
}

}  // namespace chuhe
