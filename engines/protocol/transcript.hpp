#pragma once

#include <fstream>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "platform/path.hpp"

namespace chuhe {

// Sends whole lines from any thread, and copies both directions to a log if there is one.
class Transcript {
 public:
  // Returns false once nobody is listening.
  using Sender = std::function<bool(std::string_view)>;

  explicit Transcript(Sender sender) : sender_(std::move(sender)) {}

  bool send(std::string_view line) {
    const std::lock_guard lock(mutex_);
    if (log_.is_open()) log_ << "<< " << line << std::endl;
    return sender_(line);
  }

  void note_received(std::string_view line) {
    const std::lock_guard lock(mutex_);
    if (log_.is_open()) log_ << ">> " << line << std::endl;
  }

  // An empty path ends logging.
  bool log_to(const Path& path) {
    const std::lock_guard lock(mutex_);
    log_ = path.empty() ? std::ofstream() : std::ofstream(path, std::ios::app | std::ios::binary);
    return path.empty() || log_.is_open();
  }

 private:
  std::mutex mutex_;
  Sender sender_;
  std::ofstream log_;
};

}  // namespace chuhe
