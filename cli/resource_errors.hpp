#pragma once

// When the machine has less memory, or fewer threads, than a command asks for.

#include <exception>
#include <optional>

#include "cli/output/console.hpp"

namespace chuhe {

// For workers that each have a hash table. It says so if they are fewer than wanted.
int workers_that_fit(int wanted, int megabytes_each, Console& console);
// What to tell the user, if this is the system's refusal of memory or of a thread.
std::optional<Phrase> resource_error_behind(const std::exception& error);
// TBB's threads start one another, where nothing can catch a failure. `console` must last until the process ends.
void report_uncaught_resource_errors(Console& console);

}  // namespace chuhe
