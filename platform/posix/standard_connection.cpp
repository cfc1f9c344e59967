#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "platform/connection.hpp"
#include "platform/system_error.hpp"

namespace chuhe {
namespace {

// Not through Asio: the standard streams may be files, and are shared with a shell that expects them to block.
class StandardConnection final : public Connection {
 public:
  std::optional<std::string> read(Wait wait) override {
    pollfd watch{STDIN_FILENO, POLLIN, 0};
    if (poll(&watch, 1, wait ? static_cast<int>(wait->count()) : -1) <= 0) return "";
    std::array<char, 1 << 13> bytes;
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) return std::nullopt;
    return std::string(bytes.data(), std::max<ssize_t>(count, 0));
  }

  std::error_code write(std::string_view bytes) override {
    while (!bytes.empty()) {
      const ssize_t count = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) return last_system_error();
      bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return {};
  }
};

}  // namespace

std::unique_ptr<Connection> standard_connection() { return std::make_unique<StandardConnection>(); }

}  // namespace chuhe
