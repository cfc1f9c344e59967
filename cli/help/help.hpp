#pragma once

// Everything that describes the commands. It is all made from their definitions, so none of it can fall behind.

#include <span>

#include "cli/command.hpp"
#include "cli/output/console.hpp"

namespace chuhe {

// Of the commands whose names start with `prefix`.
void print_overview(std::span<const Command> commands, std::string_view prefix, Console& console);
void print_help(const Command& command, Console& console);
std::string version_text();

std::string man_page(std::span<const Command> commands, Language language);

std::string bash_completion(std::span<const Command> commands, Language language);
std::string zsh_completion(std::span<const Command> commands, Language language);
std::string fish_completion(std::span<const Command> commands, Language language);

}  // namespace chuhe
