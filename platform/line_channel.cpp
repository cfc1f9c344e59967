#include "platform/line_channel.hpp"

#include <algorithm>

namespace chuhe {

std::optional<std::string> LineChannel::read_line(Connection::Wait wait) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + wait.value_or(std::chrono::milliseconds{});
  std::size_t searched = 0;
  bool is_cut = false;
  for (bool has_looked = false;; has_looked = true) {
    const std::size_t end = buffer_.find_first_of("\r\n", searched);
    if (end != std::string::npos || (has_ended_ && !buffer_.empty())) {
      std::string line = buffer_.substr(0, end);
      buffer_.erase(0, end == std::string::npos ? end : end + 1);
      return is_cut ? line.append(kCutMark) : line;
    }
    is_cut |= buffer_.size() > kLongestLine;
    searched = std::min(buffer_.size(), kLongestLine);
    buffer_.resize(searched);
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (has_ended_ || (wait && left.count() <= 0 && has_looked)) return std::nullopt;
    const auto bytes = connection_->read(wait ? Connection::Wait(std::max(left, {})) : std::nullopt);
    buffer_ += bytes.value_or("");
    has_ended_ = !bytes;
  }
}

std::error_code LineChannel::write_line(std::string_view line) { return connection_->write(std::string(line) + '\n'); }

}  // namespace chuhe
