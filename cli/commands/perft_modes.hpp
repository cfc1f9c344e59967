#pragma once

// The two ways in which `chuhe perft` checks counts rather than only making them.

#include <optional>

#include "cli/arguments.hpp"
#include "search/perft/perft.hpp"

namespace chuhe {

ExitStatus run_perft_suite(const Arguments& arguments, Console& console, Perft& perft, int deepest);
ExitStatus run_perft_against(const Arguments& arguments, Console& console, Perft& perft, const Game& game, int depth);

// "1.25 s, 2 threads, hash off".
Phrase describe_run(const Perft& perft, double seconds);

}  // namespace chuhe
