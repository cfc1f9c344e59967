#include "cli/program.hpp"

#include <unistd.h>

#include <csignal>

#include "cli/output/console.hpp"
#include "cli/output/text_table.hpp"
#include "cli/shared_flags.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "eval/network/instruction_set.hpp"
#include "study/store/database.hpp"
#include "tables/intrinsics.hpp"

namespace chuhe {
namespace {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const std::vector<Command>& group :
       {{serve_command(), play_command(), analyze_command(), batch_command(), convert_command(), report_command(),
         solve_command(), perft_command(), judge_command()},
        book_commands(),
        tablebase_commands(),
        store_commands(),
        {engine_command(), match_command(), train_selfplay_command(), train_rescore_command(), train_network_command(),
         train_weights_command(), train_win_model_command(), train_puzzles_command(), bench_command()}}) {
    commands.insert(commands.end(), group.begin(), group.end());
  }
  return commands;
}

void print_overview(std::span<const Command> commands, std::string_view prefix, Console& console) {
  TextTable table("  ");
  for (const Command& command : commands) {
    if (command.name.starts_with(prefix)) table.add({std::string(command.name), console.say(command.summary)});
  }
  console.print(console.say(phrase(
      "chuhe (楚河): a Xiangqi analysis engine\n\nUsage: chuhe COMMAND [FLAGS]\n\n{}\nchuhe COMMAND --help describes a "
      "command.\n",
      "楚河（chuhe）：象棋分析引擎\n\n用法：chuhe 命令 [选项]\n\n{}\n用 chuhe 命令 --help 查看某个命令的说明。\n",
      table.render())));
}

void print_help(const Command& command, Console& console) {
  TextTable table("  ");
  for (const Flag& flag : with_universal_flags(command.flags)) {
    table.add({fmt::format("--{} {}", flag.name, flag.value_name), console.say(flag.help)});
  }
  const std::string usage =
      fmt::format("chuhe {}{}{}", command.name, command.operands.empty() ? "" : " ", command.operands);
  console.print(
      console.say(phrase("{}\n\nUsage: {} [FLAGS]\n\n{}\nExample: {}\n", "{}\n\n用法：{} [选项]\n\n{}\n例如：{}\n",
                         command.summary, usage, table.render(), command.example)));
}

// --lang is read before anything else, so that every other complaint is in the right language. It may stand anywhere.
std::vector<std::string> take_language(std::span<const std::string> words, Console& console) {
  std::vector<std::string> rest;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_joined = words[at].starts_with("--lang=");
    if (!is_joined && (words[at] != "--lang" || at + 1 == words.size())) {
      rest.push_back(words[at]);
    } else if (const std::string name = is_joined ? words[at].substr(words[at].find('=') + 1) : words[++at];
               !console.choose_language(name)) {
      throw Refusal{phrase("--lang should be en or zh, not \"{}\"", "--lang 应为 en 或 zh，而不是“{}”", excerpt(name))};
    }
  }
  return rest;
}

ExitStatus dispatch(std::vector<std::string> words, Console& console) {
  const std::vector<Command> commands = all_commands();
  if (words.empty() && isatty(STDIN_FILENO) == 0) words = {"engine"};  // a GUI has started us
  if (words.size() > 1 && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string first = words.empty() ? "help" : words.front() == "analyse" ? "analyze" : words.front();
  if (first == "--version" || first == "version") {
    console.print(fmt::format("chuhe {} ({}; network {} on {})\n", CHUHE_VERSION, kUsesBmi2 ? "BMI2" : "portable",
                              Network::builtin().name(), name_of(fastest_instruction_set())));
    return ExitStatus::done;
  }
  std::vector<std::string> names;
  const std::string both = words.size() > 1 ? first + " " + words[1] : first;
  for (const Command& command : commands) {
    names.emplace_back(command.name);
    if (command.name != first && command.name != both) continue;
    const Arguments arguments(command, std::span(words).subspan(split_words(command.name).size()));
    if (!arguments.has("help")) return command.run(arguments, console);
    print_help(command, console);
    return ExitStatus::done;
  }
  const bool is_group =
      std::any_of(names.begin(), names.end(), [&](const std::string& name) { return name.starts_with(first + " "); });
  if (first == "help" || first == "--help" || first == "-h" || (is_group && (both == first || words[1] == "--help"))) {
    print_overview(commands, is_group ? first : "", console);
    return ExitStatus::done;
  }
  const std::string& typed = is_group ? both : first;
  throw Refusal{phrase("there is no command \"{}\"{} (see chuhe --help)", "没有“{}”这个命令{}（请看 chuhe --help）",
                       excerpt(typed), suggestion(typed, names))};
}

}  // namespace

ExitStatus run_program(std::span<const std::string> words) {
  Console console;
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file size is reported as a full disk is
  try {
    return dispatch(take_language(words, console), console);
  } catch (const Refusal& refusal) {
    console.complain(refusal.message);
  } catch (const DatabaseFault& fault) {
    console.complain(fault.message);
  } catch (const std::bad_alloc&) {
    console.complain({"there is not enough memory; try a smaller --hash or fewer --threads",
                      "内存不足；请减小 --hash 或 --threads"});
  } catch (const std::exception& error) {
    console.complain({error.what(), error.what()});
  }
  return ExitStatus::unusable;
}

}  // namespace chuhe
