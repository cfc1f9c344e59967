#pragma once

#include "platform/connection.hpp"

namespace chuhe {

// Lines of text in both directions.
class LineChannel {
 public:
  // The longest game that chuhe accepts takes a twentieth of this. What follows is dropped and the line marked as cut.
  static constexpr std::size_t kLongestLine = 1 << 20;
  static constexpr std::string_view kCutMark = " <line-too-long>";

  explicit LineChannel(std::unique_ptr<Connection> connection) : connection_(std::move(connection)) {}

  // Empty at the end of the input, or if the wait runs out.
  std::optional<std::string> read_line(Connection::Wait wait = std::nullopt);
  bool has_ended() const { return has_ended_ && buffer_.empty(); }
  // Another thread may call it during a read_line() that has no limit.
  std::error_code write_line(std::string_view line);

 private:
  std::unique_ptr<Connection> connection_;
  std::string buffer_;
  bool has_ended_ = false;
};

}  // namespace chuhe
