#include "records/io/text_source.hpp"

#include <algorithm>
#include <utility>

#include "core/text/words.hpp"

namespace chuhe {
namespace {

std::ptrdiff_t count_beyond_ascii(std::string_view bytes) {
  return std::count_if(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte >= 0x80; });
}

// One rare character in a name makes uchardet rule the right encoding out, so where the moves and comments have most of
// the text, it is shown only them.
std::string encoding_sample(std::string_view bytes) {
  std::string untagged;
  for (const std::string_view line : split_words(bytes, "\r\n")) {
    if (!line.starts_with('[')) untagged.append(line) += '\n';
  }
  return 2 * count_beyond_ascii(untagged) > count_beyond_ascii(bytes) ? untagged : std::string(bytes);
}

// A text file may have a stray zero, or be padded with them.
bool is_binary(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\0')) > 1 + text.size() / 1000;
}

class TextSource final : public ByteSource {
 public:
  TextSource(std::unique_ptr<ByteSource> bytes, std::shared_ptr<TextDecoder> decoder)
      : bytes_(std::move(bytes)), decoder_(std::move(decoder)) {}

  Result<std::string> read() override {
    while (!end_) {
      choose_encoding();
      auto piece = bytes_.read();
      const bool is_last = !piece || piece->empty();
      std::string text = piece ? decoder_->decode(*piece, is_last) : "";
      if (is_last) end_ = std::move(piece);
      if (std::exchange(is_start_, false) && is_binary(text)) {
        *decoder_ = TextDecoder();  // there is no text to have doubts about
        end_ = Phrase{"this is neither text nor a kind of game file that chuhe knows; if it is text, give --encoding",
                      "这既不是文本，也不是 chuhe 认识的棋谱文件；如果确是文本，请用 --encoding 指定编码"};
      } else if (!text.empty()) {
        return text;
      }
    }
    return *end_;
  }

 private:
  // It waits for the first byte that is not ASCII, however late that comes.
  void choose_encoding() {
    constexpr std::size_t kSampleSize = 1 << 16;
    if (decoder_->has_encoding()) return;
    const std::string_view piece = bytes_.peek(is_start_ ? 4 : 1);
    if (count_beyond_ascii(piece) > 0) decoder_->choose(encoding_sample(bytes_.peek(piece.size() + kSampleSize)));
  }

  PeekableSource bytes_;
  std::shared_ptr<TextDecoder> decoder_;
  std::optional<Result<std::string>> end_;
  bool is_start_ = true;
};

}  // namespace

Utf8Source decoded_source(std::unique_ptr<ByteSource> bytes, std::shared_ptr<TextDecoder> decoder) {
  return {std::make_unique<TextSource>(std::move(bytes), std::move(decoder))};
}

}  // namespace chuhe
