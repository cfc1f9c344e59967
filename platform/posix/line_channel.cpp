#include "platform/line_channel.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace chuhe {

std::optional<std::string> LineChannel::read_line(std::optional<std::chrono::milliseconds> wait) {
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
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (has_ended_ || (wait && left <= 0 && has_looked)) return std::nullopt;
    read_more(wait ? std::max(static_cast<int>(left), 0) : -1);
  }
}

void LineChannel::read_more(int wait_milliseconds) {
  pollfd watch{input_, POLLIN, 0};
  if (poll(&watch, 1, wait_milliseconds) <= 0) return;
  std::array<char, 1 << 13> bytes;
  const ssize_t count = read(input_, bytes.data(), bytes.size());
  if (count > 0) buffer_.append(bytes.data(), count);
  has_ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
}

bool LineChannel::write_line(std::string_view line) const {
  const std::string text = std::string(line) + '\n';
  for (std::string_view rest = text; !rest.empty();) {
    // Where it can be, a closed connection is an error to report rather than a signal that ends the process.
    ssize_t count = send(output_, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (count < 0 && errno == ENOTSOCK) count = write(output_, rest.data(), rest.size());
    if (count < 0 && errno != EINTR) return false;
    rest.remove_prefix(std::max<ssize_t>(count, 0));
  }
  return true;
}

}  // namespace chuhe
