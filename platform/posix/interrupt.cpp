#include "platform/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <ctime>

namespace chuhe {
namespace {

Signals interrupt_signals;
std::atomic<std::time_t> first_interrupt{0};
std::atomic<int> termination_signal{0};
std::atomic<bool> is_pipe_closed{false};

void end_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

extern "C" void on_interrupt(int signal) {
  const std::time_t now = std::time(nullptr);
  if (!interrupt_signals.stop.exchange(true)) first_interrupt = now;
  // Nobody is at the keyboard to insist, so the alarm ends a command that is stuck.
  constexpr unsigned kSecondsToEndTidily = 20;
  if (signal != SIGINT && termination_signal.exchange(signal) == 0) alarm(kSecondsToEndTidily);
  // Programs such as timeout send the signal twice at once, which is not impatience.
  if (now - first_interrupt >= 2) end_by(signal);
}

}  // namespace

const Signals& catch_interrupt() {
  struct sigaction action {};
  action.sa_handler = on_interrupt;  // without SA_RESTART, so that it also ends a wait for input
  sigaction(SIGINT, &action, nullptr);
  for (const int signal : {SIGTERM, SIGHUP}) {
    // One that is ignored, as under nohup, stays so.
    struct sigaction before {};
    if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
  return interrupt_signals;
}

void pass_on_termination() {
  if (termination_signal != 0) end_by(termination_signal);
}

void catch_failed_writes() {
  std::signal(SIGXFSZ, SIG_IGN);
  // An ignored signal, unlike a handled one, would stay ignored in the engines that we start.
  std::signal(SIGPIPE, [](int) { is_pipe_closed = true; });
}

bool has_met_closed_pipe() { return is_pipe_closed; }

}  // namespace chuhe
