#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"

namespace chuhe {

class Arguments;
class Console;

// A Refusal ends a command with its message and `unusable`.
enum class ExitStatus : std::uint8_t { done = 0, some_input_failed = 1, unusable = 2, interrupted = 130 };

inline constexpr std::string_view kFlagLetters = "abcdefghijklmnopqrstuvwxyz";

struct Flag {
  std::string_view name;
  std::string_view value_name;  // empty for a switch
  Phrase help;
  std::string choices{};     // such as "a|b", for completion, if the value's name does not list them
  bool is_lettered = false;  // its name ends in "-a", and it stands for those with the other letters too

  std::vector<std::string> names() const;
};

struct Command {
  std::string_view name;
  std::string_view operands;
  Phrase summary;
  std::string_view example;
  std::vector<Flag> flags;
  ExitStatus (*run)(const Arguments&, Console&);

  std::string usage() const;
};

// In the order in which the help lists them.
std::vector<Command> all_commands();

// In commands/.
Command analyze_command();
Command perft_command();
Command batch_command();
Command convert_command();
Command diagram_command();
Command scan_command();
Command report_command();
std::vector<Command> store_commands();
Command solve_command();
std::vector<Command> tablebase_commands();
std::vector<Command> games_commands();
std::vector<Command> book_commands();
Command play_command();
Command serve_command();
Command train_puzzles_command();
Command judge_command();
Command engine_command();
Command match_command();
Command train_selfplay_command();
Command train_rescore_command();
Command train_network_command();
Command train_tune_command();
Command train_weights_command();
Command train_win_model_command();
Command bench_command();
Command manual_command();

}  // namespace chuhe
