#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "engines/protocol/session.hpp"

namespace chuhe {

// Plays the GUI's part in a protocol session.
class Gui {
 public:
  explicit Gui(const SessionSettings& settings = {});

  // One command a line.
  void send(const std::string& commands);
  // The unread replies, up to the first that starts with `start`. Throws if it does not come.
  std::vector<std::string> read_through(const std::string& start);
  // Ends the input, and returns the unread replies.
  std::vector<std::string> close();

 private:
  std::mutex mutex_;
  std::condition_variable replied_;
  std::vector<std::string> replies_;
  std::optional<ProtocolSession> session_;
};

// All replies to a script that is sent at once.
std::vector<std::string> replies_to(const std::string& commands, const SessionSettings& settings = {});

}  // namespace chuhe
