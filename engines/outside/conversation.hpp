#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engines/engine.hpp"
#include "platform/child_process.hpp"

namespace chuhe {

// Talking to another engine's process, where every way in which it can fail to answer becomes a fault that names it.
class Conversation {
 public:
  Conversation(std::string name, std::unique_ptr<ChildProcess> process)
      : name_(std::move(name)), process_(std::move(process)) {}
  ~Conversation();

  const std::string& name() const { return name_; }
  void rename(std::string name) { name_ = std::move(name); }

  // A failure shows when the reply is awaited.
  void send(const std::string& line);
  // Empty if the wait runs out or the engine has ended.
  std::optional<std::string> listen(Milliseconds wait) { return process_->channel().read_line(wait); }
  // So that a stray second answer is not taken for the next one.
  void discard_unread();
  bool has_ended() const { return process_->channel().has_ended(); }
  // Reads up to the line that starts with `word`, and returns that.
  Result<std::string, EngineFault> await(std::string_view word, Milliseconds wait);

  // Why nothing came in answer to the last command: the engine has died, or has hung for `waited`.
  EngineFault silence(Milliseconds waited);

 private:
  std::string name_;
  std::unique_ptr<ChildProcess> process_;
  std::string last_command_;
};

}  // namespace chuhe
