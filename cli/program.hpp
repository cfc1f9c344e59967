#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace chuhe {

// Runs the command that the words after the program's name ask for.
ExitStatus run_program(std::span<const std::string> words);

}  // namespace chuhe
