#include "cli/arguments.hpp"
#include "cli/help/help.hpp"

namespace chuhe {
namespace {

ExitStatus run_manual(const Arguments& arguments, Console& console) {
  const std::string kind = arguments.operands().empty() ? "man" : arguments.operands().front();
  for (const auto& [name, write] : {std::pair{"man", &man_page},
                                    {"bash", &bash_completion},
                                    {"zsh", &zsh_completion},
                                    {"fish", &fish_completion}}) {
    if (kind != name || arguments.operands().size() > 1) continue;
    console.print(write(all_commands(), console.language()));
    return ExitStatus::done;
  }
  throw Refusal{{"name one of man, bash, zsh and fish", "请指定 man、bash、zsh 或 fish 中的一个"}};
}

}  // namespace

Command manual_command() {
  return {"manual",
          "[man|bash|zsh|fish]",
          {"Print the man page, or a shell's completions", "输出 man 手册页，或某种 shell 的补全脚本"},
          "chuhe manual | man -l -",
          {},
          run_manual};
}

}  // namespace chuhe
