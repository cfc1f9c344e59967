#include "engines/protocol/session.hpp"

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/system_error.hpp"

namespace chuhe {

ProtocolSession::ProtocolSession(const SessionSettings& settings, Transcript::Sender sender)
    : transcript_(std::move(sender)), interpreter_(settings, transcript_), thread_([this] { run_jobs(); }) {}

ProtocolSession::~ProtocolSession() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    stop_endless_searches();
  }
  changed_.notify_all();
  thread_.join();
}

bool ProtocolSession::receive(std::string_view line) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());  // from a Windows pipe
  const auto words = split_words(line);
  if (words.empty()) return true;
  const std::string command = ascii_lower(words.front());

  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return can_take_input(); });
  transcript_.note_received(line);
  if (!acts_at_once(command)) {
    Job& job = jobs_.emplace_back();
    job.line = line;
    if (command == "go") job.signals.pondering = job.go.emplace(words_after(words, 0), EngineOptions{}).ponders;
  }
  lock.unlock();
  changed_.notify_all();
  return command != "quit";
}

// A line is looked at only when the engine is idle or in a search, so what it means does not depend on a race.
bool ProtocolSession::can_take_input() const {
  if (jobs_.empty()) return true;
  const Job& running = jobs_.front();
  return running.go && !running.signals.stop && (!is_batch_ || running.is_endless());
}

// Returns whether that is all that the command does.
bool ProtocolSession::acts_at_once(std::string_view command) {
  if (jobs_.empty()) return false;
  if (command == "isready") transcript_.send("readyok");
  if (command == "go") stop_endless_searches();  // or the new one would never start
  for (Job& job : jobs_) {
    // Scripts follow "go perft" with "quit", and expect the count.
    if (command == "stop" || (command == "quit" && !(job.go && job.go->perft_depth))) job.signals.stop = true;
    if (command == "ponderhit") job.signals.pondering = false;
  }
  return command == "isready" || command == "stop" || command == "ponderhit";
}

void ProtocolSession::stop_endless_searches() {
  for (Job& job : jobs_) {
    if (job.is_endless()) job.signals.stop = true;
  }
}

void ProtocolSession::run_jobs() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return is_closing_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    Job& job = jobs_.front();
    lock.unlock();
    const auto words = split_words(job.line);
    std::string answer;
    if (job.go) {
      answer = interpreter_.go(words_after(words, 0), job.signals);
    } else {
      interpreter_.execute(ascii_lower(words.front()), words_after(words, 0));
    }
    lock.lock();

    changed_.wait(lock, [&job] { return !job.waits_for_gui(); });
    // Under the lock, so that whatever the GUI sends in reply finds the search over.
    if (job.go) transcript_.send(answer);
    is_batch_ = interpreter_.options().batch != 0;
    jobs_.pop_front();
    changed_.notify_all();
  }
}

std::optional<Phrase> serve(LineChannel& channel, const SessionSettings& settings) {
  std::error_code write_error;  // the transcript sends one line at a time
  {
    ProtocolSession session(settings, [&](std::string_view line) {
      if (const std::error_code error = channel.write_line(line)) write_error = error;
      return !write_error;
    });
    while (const auto line = channel.read_line()) {
      if (!session.receive(*line)) break;
    }
  }
  if (!write_error) return std::nullopt;
  return phrase("cannot write the output: {}", "无法写出结果：{}", describe_system_error(write_error));
}

}  // namespace chuhe
