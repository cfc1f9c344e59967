#pragma once

// For the source files of platform/ alone: Asio brings the system's headers with it.

#include <array>
#include <asio/buffer.hpp>
#include <asio/error.hpp>
#include <asio/io_context.hpp>

#include "platform/connection.hpp"

namespace chuhe {

// A connection over one of Asio's sockets or pipes. The caller's thread does the waiting, so no other is started.
template <class Stream>
class AsioConnection final : public Connection {
 public:
  // A write fails once the other end has taken nothing for `patience`.
  explicit AsioConnection(Wait patience = std::nullopt) : stream_(context_), patience_(patience) {}

  Stream& stream() { return stream_; }

  std::optional<std::string> read(Wait wait) override {
    std::array<char, 1 << 13> bytes;
    Transfer done;
    if (wait) {
      stream_.async_read_some(asio::buffer(bytes), done.recorder());
      finish_within(*wait);
    } else {
      done.size = stream_.read_some(asio::buffer(bytes), done.error);
    }
    const bool goes_on =
        !done.error || done.error == asio::error::operation_aborted || done.error == asio::error::interrupted;
    return goes_on ? std::optional(std::string(bytes.data(), done.size)) : std::nullopt;
  }

  std::error_code write(std::string_view bytes) override {
    while (!bytes.empty()) {
      const asio::const_buffer rest(bytes.data(), bytes.size());
      Transfer done;
      if (patience_) {
        stream_.async_write_some(rest, done.recorder());
        finish_within(*patience_);
      } else {
        done.size = stream_.write_some(rest, done.error);
      }
      if (done.error && done.error != asio::error::interrupted) return done.error;
      bytes.remove_prefix(done.size);
    }
    return {};
  }

 private:
  struct Transfer {
    std::error_code error;
    std::size_t size = 0;

    auto recorder() {
      return [this](std::error_code its_error, std::size_t its_size) { *this = {its_error, its_size}; };
    }
  };

  // Afterwards the transfer that was begun has either happened or been cancelled.
  void finish_within(std::chrono::milliseconds wait) {
    context_.restart();
    context_.run_for(wait);
    context_.poll();  // with no time to wait, run_for() does not even look
    if (context_.stopped()) return;
    stream_.cancel();
    context_.run();
  }

  asio::io_context context_;
  Stream stream_;
  Wait patience_;
};

}  // namespace chuhe
