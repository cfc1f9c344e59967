#include "records/record_reader.hpp"

#include <utility>

#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "records/position_line.hpp"

namespace chuhe {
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

// A file is a list of positions unless a tag or a move comes before its second position.
void RecordReader::recognise() {
  constexpr std::size_t kLinesToLookAt = 200;
  std::optional<std::size_t> first_position;
  for (std::size_t ahead = 0; ahead < kLinesToLookAt && lines_.peek(ahead) != nullptr; ++ahead) {
    const std::string text = position_text_of(*lines_.peek(ahead));
    const bool is_tag = scan_tag(to_utf32(text)).has_value();
    if (!is_tag && looks_like_position(text)) {
      if (first_position) break;
      first_position = ahead;
    } else if ((is_tag && !first_position) || holds_a_move(to_utf32(text))) {
      games_.emplace(lines_);
      return;
    }
  }
  pass_over_title(first_position.value_or(0));
}

// Anything with the slashes of a FEN is a damaged position rather than a title.
void RecordReader::pass_over_title(std::size_t lines) {
  for (; lines > 0 && std::count(lines_.peek()->begin(), lines_.peek()->end(), '/') <= 2; --lines, lines_.advance()) {
    const std::string text = position_text_of(*lines_.peek());
    if (text.empty() || ascii_lower(trim(text)) == "fen") continue;
    title_warnings_.push_back(
        {lines_.line_number(), phrase("\"{}\" was taken for a title", "“{}”已当作标题略过", excerpt(trim(text)))});
  }
}

std::optional<Record> RecordReader::next_position() {
  for (; lines_.peek() != nullptr; lines_.advance()) {
    const std::string text = position_text_of(*lines_.peek());
    if (text.empty()) continue;
    Record record{
        .kind = Record::Kind::position, .line = lines_.line_number(), .warnings = std::exchange(title_warnings_, {})};
    if (auto game = parse_labelled_position(text)) {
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
      games_ ? Phrase{"no game was found; only PGN files and lists of FENs can be read",
                      "没有找到棋局；只能读取 PGN 棋谱和 FEN 列表"}
             : Phrase{"the input is empty: it holds no game and no position", "输入是空的：里面没有棋局，也没有局面"});
  const int line = lines_.fault() ? lines_.line_number() : 1;
  return Record{.kind = Record::Kind::position, .line = line, .error = Problem{line, cause}};
}

}  // namespace chuhe
