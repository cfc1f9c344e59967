#include "support/gui.hpp"

#include "core/text/words.hpp"

namespace chuhe {

Gui::Gui(const SessionSettings& settings) {
  session_.emplace(settings, [this](std::string_view line) {
    const std::lock_guard lock(mutex_);
    replies_.emplace_back(line);
    replied_.notify_all();
    return true;
  });
}

void Gui::send(const std::string& commands) {
  for (const std::string_view line : split_words(commands, "\n")) session_->receive(line);
}

std::vector<std::string> Gui::read_through(const std::string& start) {
  std::unique_lock lock(mutex_);
  const auto find = [&] {
    return std::find_if(replies_.begin(), replies_.end(),
                        [&](const std::string& line) { return line.starts_with(start); });
  };
  if (!replied_.wait_for(lock, std::chrono::seconds(60), [&] { return find() != replies_.end(); })) {
    throw std::runtime_error("no reply " + start);
  }
  std::vector<std::string> read(replies_.begin(), find() + 1);
  replies_.erase(replies_.begin(), find() + 1);
  return read;
}

std::vector<std::string> Gui::close() {
  session_.reset();
  return replies_;
}

std::vector<std::string> replies_to(const std::string& commands, const SessionSettings& settings) {
  Gui gui(settings);
  gui.send(commands);
  return gui.close();
}

}  // namespace chuhe
