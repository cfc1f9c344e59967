#pragma once

#include "platform/signals.hpp"

namespace chuhe {

// From now on Ctrl-C, SIGTERM and SIGHUP set `stop`, so that the command can end tidily and close its files. A second
// signal ends the process.
const Signals& catch_interrupt();
// If SIGTERM or SIGHUP has come, ends the process by it, as whoever sent it expects.
void pass_on_termination();

// From now on, a write to a pipe that nobody reads, or past a limit on file size, fails rather than ending the process
// with its files open.
void catch_failed_writes();
bool has_met_closed_pipe();

}  // namespace chuhe
