#include "records/io/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/text/unicode.hpp"

namespace chuhe {

const std::string* LineReader::peek(std::size_t ahead) {
  while (lines_.size() <= ahead && !has_ended_) read_more();
  return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

void LineReader::advance() {
  text_passed_ += lines_.front().size() + 1;
  lines_.pop_front();
  ++line_number_;
}

double LineReader::share_passed() const {
  return static_cast<double>(text_passed_) / static_cast<double>(std::max<std::uint64_t>(text_read_, 1));
}

void LineReader::read_more() {
  const auto text = source_->read();
  has_ended_ = !text || text->empty();
  if (text) split(*text);
  if (!text) fault_ = text.error();
  if (has_ended_ && !fault_ && !partial_line_.empty()) split("\n");
}

void LineReader::split(std::string_view text) {
  const auto is_special = [](unsigned char byte) {
    return byte < ' ' && (byte == '\n' || byte == '\r' || byte == '\0' || byte == '\x1A');  // DOS's end-of-file mark
  };
  while (!text.empty()) {
    const std::size_t plain = std::find_if(text.begin(), text.end(), is_special) - text.begin();
    if (partial_line_.size() + plain > kLongestLine) {
      fault_ = phrase("the line is longer than {} bytes; the rest of the file was not read",
                      "这一行超过了 {} 字节；文件的其余部分没有读取", kLongestLine);
      has_ended_ = true;
      return;
    }
    partial_line_ += text.substr(0, plain);
    const char end = plain < text.size() ? text[plain] : '\0';
    text.remove_prefix(std::min(plain + 1, text.size()));
    const bool ends_pair = std::exchange(follows_carriage_return_, end == '\r') && plain == 0 && end == '\n';
    if (ends_pair || (end != '\r' && end != '\n')) continue;
    if (partial_line_.starts_with(kByteOrderMark)) partial_line_.erase(0, kByteOrderMark.size());  // files get joined
    text_read_ += partial_line_.size() + 1;
    lines_.push_back(std::exchange(partial_line_, {}));
  }
}

}  // namespace chuhe
