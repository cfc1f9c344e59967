#include "records/io/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/text/unicode.hpp"
#include "records/io/encoding_guess.hpp"

namespace chuhe {

LineReader::LineReader(std::unique_ptr<ByteSource> source, std::optional<Encoding> encoding)
    : source_(std::move(source)) {
  if (encoding) decoder_.emplace(*encoding);
}

const std::string* LineReader::peek(std::size_t ahead) {
  while (lines_.size() <= ahead && !has_ended_) read_more();
  return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

void LineReader::advance() {
  text_passed_ += lines_.front().size() + 1;
  lines_.pop_front();
  ++line_number_;
}

std::uint64_t LineReader::bytes_passed() const {
  const double share = static_cast<double>(text_passed_) / static_cast<double>(std::max<std::uint64_t>(text_read_, 1));
  return static_cast<std::uint64_t>(share * static_cast<double>(bytes_read_));
}

std::string LineReader::read_at_least(std::size_t size) {
  std::string bytes;
  while (bytes.size() < size && !has_ended_) {
    const auto piece = source_->read();
    if (piece) bytes += *piece;
    if (!piece) fault_ = piece.error();
    has_ended_ = !piece || piece->empty();
  }
  bytes_read_ += bytes.size();
  return bytes;
}

void LineReader::read_more() {
  constexpr std::size_t kSampleSize = 1 << 16;
  const bool is_start = bytes_read_ == 0;
  std::string bytes = read_at_least(is_start ? 4 : 1);
  if (const auto declared = is_start && !decoder_ ? declared_encoding(bytes) : std::nullopt) {
    decoder_.emplace(*declared);
  }
  // The guess waits for the first byte that is not ASCII, however late that comes.
  if (!decoder_ && std::any_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte >= 0x80; })) {
    bytes += read_at_least(kSampleSize);
    decoder_.emplace(guess_encoding(bytes));
  }
  const std::string text = decoder_ ? decoder_->decode(bytes, has_ended_) : bytes;
  // A text file may have a stray zero, or be padded with them.
  const std::string_view unpadded = std::string_view(text).substr(0, text.find_last_not_of('\0') + 1);
  if (is_start &&
      static_cast<std::size_t>(std::count(unpadded.begin(), unpadded.end(), '\0')) > 1 + unpadded.size() / 1000) {
    fault_ = {"this is neither text nor a kind of game file that chuhe knows",
              "这既不是文本，也不是 chuhe 认识的棋谱文件"};
    has_ended_ = true;
    return;
  }
  split(text);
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
