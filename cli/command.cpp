#include "cli/command.hpp"

namespace chuhe {

std::vector<std::string> Flag::names() const {
  if (!is_lettered) return {std::string(name)};
  std::vector<std::string> all;
  for (const char letter : kFlagLetters) all.push_back(std::string(name.substr(0, name.size() - 1)) + letter);
  return all;
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const std::vector<Command>& group :
       {{serve_command(), play_command(), analyze_command(), batch_command(), convert_command(), report_command(),
         solve_command(), perft_command(), judge_command(), diagram_command(), scan_command()},
        games_commands(),
        book_commands(),
        tablebase_commands(),
        store_commands(),
        {engine_command(), match_command(), train_selfplay_command(), train_rescore_command(), train_network_command(),
         train_tune_command(), train_weights_command(), train_win_model_command(), train_puzzles_command(),
         bench_command(), manual_command()}}) {
    commands.insert(commands.end(), group.begin(), group.end());
  }
  return commands;
}

std::string Command::usage() const { return fmt::format("chuhe {}{}{}", name, operands.empty() ? "" : " ", operands); }

}  // namespace chuhe
