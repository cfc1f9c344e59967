#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "engines/protocol/interpreter.hpp"
#include "platform/line_channel.hpp"

namespace chuhe {

// One conversation with a GUI. Commands run in order on a thread of their own, so that the caller can go on reading,
// and "stop", "ponderhit", "isready" and "quit" act during a search.
class ProtocolSession {
 public:
  ProtocolSession(const SessionSettings& settings, Transcript::Sender sender);
  // The end of the input: a search with a limit is finished, and one without is stopped.
  ~ProtocolSession();

  // Returns false after "quit".
  bool receive(std::string_view line);

 private:
  struct Job {
    std::string line;
    std::optional<GoCommand> go;  // only for how it ends; its clocks depend on options that may yet change
    Signals signals;

    bool is_endless() const { return waits_for_gui() || (go && !go->limits.any() && !go->perft_depth); }
    bool waits_for_gui() const { return go && (go->is_infinite || signals.pondering) && !signals.stop; }
  };

  bool can_take_input() const;
  bool acts_at_once(std::string_view command);
  void stop_endless_searches();
  void run_jobs();

  Transcript transcript_;
  Interpreter interpreter_;
  std::mutex mutex_;  // guards all below
  std::condition_variable changed_;
  std::list<Job> jobs_;    // the first is running
  bool is_batch_ = false;  // the interpreter's option, as of the last job to finish
  bool is_closing_ = false;
  std::thread thread_;
};

// Holds one session over a channel, until "quit" or the end of its input. Returns why a reply could not be
// written, if one could not.
std::optional<Phrase> serve(LineChannel& channel, const SessionSettings& settings);

}  // namespace chuhe
