#include "records/rows/json_scanner.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace chuhe {

JsonScanner::JsonScanner(Utf8Source source, std::size_t start) : source_(std::move(source.text)) {
  if (has(start)) skip(start);
}

bool JsonScanner::has(std::size_t offset) {
  while (start_ + offset >= buffer_.size() && !has_ended_) {
    buffer_.erase(0, std::exchange(start_, 0));
    const auto piece = source_->read();
    if (piece) buffer_ += *piece;
    if (!piece) fault_ = piece.error();
    has_ended_ = !piece || piece->empty();
  }
  return start_ + offset < buffer_.size();
}

std::size_t JsonScanner::past_blanks(std::size_t offset) {
  constexpr std::size_t kFarEnough = 1000;
  const std::size_t end = offset + kFarEnough;
  while (offset < end && has(offset) && static_cast<unsigned char>(at(offset)) <= ' ') ++offset;
  return offset;
}

void JsonScanner::skip(std::size_t size) {
  line_ += static_cast<int>(std::count(buffer_.begin() + start_, buffer_.begin() + start_ + size, '\n'));
  start_ += size;
}

JsonScanner::Value JsonScanner::value_of(std::size_t size, bool is_whole) {
  return {std::string_view(buffer_).substr(start_, size), is_whole, line_,
          open_.ends_with('{') ? std::optional(key_) : std::nullopt};
}

// It stops short at a line that starts another object, so that one damaged line of JSON Lines spoils no other.
JsonScanner::Value JsonScanner::cut_value() {
  int depth = 0;
  bool is_in_string = false;
  std::size_t size = 0;
  for (; size < kLongestValue && has(size); ++size) {
    const char byte = at(size);
    if ((byte == '\n' || byte == '\r') && (is_in_string || at(size + 1) == '{')) break;
    if (is_in_string && byte == '\\' && at(size + 1) != '\n') ++size;
    if (byte == '"') is_in_string = !is_in_string;
    if (is_in_string) continue;
    depth += byte == '{' || byte == '[' ? 1 : byte == '}' || byte == ']' ? -1 : 0;
    if (depth != 0) continue;
    past_blanks(size + 1);  // so that looking for a colon moves no text
    return value_of(size + 1, true);
  }
  return value_of(size, false);
}

JsonScanner::Value JsonScanner::cut_line() {
  std::size_t size = 0;
  while (size < kLongestValue && has(size) && at(size) != '\n' && at(size) != '\r') ++size;
  return value_of(size, false);
}

void JsonScanner::enter() {
  constexpr std::size_t kDeepest = 16;
  open_ += at(0);
  skip(1);
  if (open_.size() <= kDeepest) return;
  fault_ = phrase("the JSON is nested too deeply; the limit is {}", "JSON 嵌套太深，上限是 {} 层", kDeepest);
  has_ended_ = true;
  start_ = buffer_.size();
}

std::optional<JsonScanner::Value> JsonScanner::next() {
  while (has(0)) {
    const char byte = at(0);
    const char inner = byte == '[' ? at(past_blanks(1)) : '\0';
    if (inner == '{' || inner == '[') {
      enter();
    } else if (byte == '{' || byte == '[') {
      return cut_value();
    } else if (byte == '"' && !open_.empty()) {
      Value value = cut_value();
      if (!value.is_whole || at(past_blanks(value.text.size())) != ':') return value;
      key_ = value.text;
      pass(value);
    } else if (byte == '}' || byte == ']') {
      if (!open_.empty()) open_.pop_back();
      skip(1);
    } else if (has(2) && std::string_view(buffer_).substr(start_, 3) == kByteOrderMark) {  // files get joined
      skip(3);
    } else if (open_.empty() && static_cast<unsigned char>(byte) > ' ' && byte != ',') {
      return cut_line();
    } else {
      skip(1);
    }
  }
  return std::nullopt;
}

std::optional<Phrase> JsonScanner::fault() const {
  if (fault_ || open_.empty()) return fault_;
  return Phrase{"the JSON is cut short: a bracket is never closed", "JSON 不完整：有括号没有闭合"};
}

}  // namespace chuhe
