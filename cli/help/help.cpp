#include "cli/help/help.hpp"

#include "cli/output/text_table.hpp"
#include "cli/shared_flags.hpp"
#include "core/legal_moves.hpp"
#include "eval/network/instruction_set.hpp"

namespace chuhe {

void print_overview(std::span<const Command> commands, std::string_view prefix, Console& console) {
  TextTable table("  ");
  for (const Command& command : commands) {
    if (command.name.starts_with(prefix)) table.add({std::string(command.name), console.say(command.summary)});
  }
  console.print(console.say(phrase(
      "chuhe (楚河): a Xiangqi analysis engine\n\nUsage: chuhe COMMAND [FLAGS]\n\n{}\nchuhe COMMAND --help describes a "
      "command, and chuhe --version this build.\n中文：chuhe --help --lang zh\n",
      "楚河（chuhe）：象棋分析引擎\n\n用法：chuhe 命令 [选项]\n\n{}\n用 chuhe 命令 --help 查看某个命令的说明，用 chuhe "
      "--version 查看版本。\nIn English: chuhe --help --lang en\n",
      table.render())));
}

void print_help(const Command& command, Console& console) {
  TextTable table("  ");
  for (const Flag& flag : with_universal_flags(command.flags)) {
    table.add({fmt::format("--{} {}", flag.name, flag.value_name), console.say(flag.help)});
  }
  console.print(
      console.say(phrase("{}\n\nUsage: {} [FLAGS]\n\n{}\nExample: {}\n", "{}\n\n用法：{} [选项]\n\n{}\n例如：{}\n",
                         command.summary, command.usage(), table.render(), command.example)));
}

std::string version_text() {
  return fmt::format("chuhe {} ({} build, moves {} BMI2; network {} on {})\n", CHUHE_VERSION, CHUHE_BUILD,
                     moves_use_bmi2() ? "with" : "without", Network::builtin().name(),
                     name_of(fastest_instruction_set()));
}

}  // namespace chuhe
