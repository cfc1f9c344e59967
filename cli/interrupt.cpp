#include "cli/interrupt.hpp"

#include <csignal>
#include <ctime>

namespace chuhe {
namespace {

Signals interrupt_signals;
std::atomic<std::time_t> first_interrupt{0};

extern "C" void on_interrupt(int signal) {
  const std::time_t now = std::time(nullptr);
  if (!interrupt_signals.stop.exchange(true)) first_interrupt = now;
  // Programs such as timeout send the signal twice at once, which is not impatience.
  if (now - first_interrupt < 2) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

const Signals& catch_interrupt() {
  struct sigaction action {};
  action.sa_handler = on_interrupt;  // without SA_RESTART, so that it also ends a wait for input
  sigaction(SIGINT, &action, nullptr);
  return interrupt_signals;
}

}  // namespace chuhe
