#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

// Lines of text in both directions, over descriptors that someone else owns: pipes, a terminal or a socket.
// One thread may read while another writes.
class LineChannel {
 public:
  // The longest game that chuhe accepts takes a twentieth of this. What follows is dropped and the line marked as cut.
  static constexpr std::size_t kLongestLine = 1 << 20;
  static constexpr std::string_view kCutMark = " <line-too-long>";

  LineChannel(int input, int output) : input_(input), output_(output) {}
  // Over the standard input and output.
  static LineChannel standard() { return {0, 1}; }

  // Empty at the end of the input, or if the wait runs out.
  std::optional<std::string> read_line(std::optional<std::chrono::milliseconds> wait = std::nullopt);
  bool has_ended() const { return has_ended_ && buffer_.empty(); }
  // False if the other end has gone.
  bool write_line(std::string_view line) const;

 private:
  void read_more(int wait_milliseconds);

  int input_;
  int output_;
  std::string buffer_;
  bool has_ended_ = false;
};

}  // namespace chuhe
