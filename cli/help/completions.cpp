#include <map>

#include "cli/help/help.hpp"
#include "cli/shared_flags.hpp"
#include "core/text/words.hpp"

namespace chuhe {
namespace {

// All three shells read this alike.
std::string in_quotes(std::string_view text) { return "'" + replaced(text, "'", "'\\''") + "'"; }

// With spaces between; empty if the value may be anything.
std::string values_of(const Flag& flag) {
  const bool names_them = flag.value_name.find('|') != std::string_view::npos;
  return replaced(names_them ? flag.value_name : std::string_view(flag.choices), "|", " ");
}

// The words that may follow each start of a command ("", "book"), with what they do.
using Menus = std::map<std::string_view, std::map<std::string_view, std::string>>;

Menus menus_of(std::span<const Command> commands, Language language) {
  Menus menus;
  for (const Command& command : commands) {
    const auto words = split_words(command.name);
    const bool is_in_group = words.size() > 1;
    menus[is_in_group ? words.front() : ""][words.back()] = command.summary.in(language);
    if (!is_in_group) continue;
    std::string& members = menus[""][words.front()];
    members += fmt::format("{}{}", members.empty() ? "" : ", ", words.back());
  }
  return menus;
}

}  // namespace

std::string bash_completion(std::span<const Command> commands, Language language) {
  std::string cases;
  for (const Command& command : commands) {
    std::string flags;
    for (const Flag& flag : with_universal_flags(command.flags)) {
      flags += fmt::format(" --{}", flag.name);
      if (values_of(flag).empty()) continue;
      cases += fmt::format("    '{} '*'--{} ') words='{}' ;;\n", command.name, flag.name, values_of(flag));
    }
    cases += fmt::format("    '{} '*) [[ $2 == -* ]] && words='{}' ;;\n", command.name, flags.substr(1));
  }
  for (const auto& [start, menu] : menus_of(commands, language)) {
    std::string words;
    for (const auto& choice : menu) words += fmt::format(" {}", choice.first);
    cases += fmt::format("    '{} ') words='{}' ;;\n", start, words.substr(1));
  }
  return fmt::format(R"sh(_chuhe() {{
  local words=''
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _chuhe chuhe
)sh",
                     cases);
}

std::string zsh_completion(std::span<const Command> commands, Language language) {
  std::string cases;
  for (const Command& command : commands) {
    cases += fmt::format("  '{} '*) _arguments '*:file:_files'", command.name);
    for (const Flag& flag : with_universal_flags(command.flags)) {
      const std::string help = replaced(replaced(flag.help.in(language), "]", "\\]"), ":", "\\:");
      const std::string values = values_of(flag).empty() ? "_files" : "(" + values_of(flag) + ")";
      cases += " \\\n    " + in_quotes(fmt::format("*--{}[{}]{}", flag.name, help,
                                                   flag.value_name.empty() ? "" : ":value:" + values));
    }
    cases += " ;;\n";
  }
  for (const auto& [start, menu] : menus_of(commands, language)) {
    cases += fmt::format("  '{} ') menu=(", start);
    for (const auto& [word, summary] : menu) cases += "\n    " + in_quotes(fmt::format("{}:{}", word, summary));
    cases += ")\n    _describe command menu ;;\n";
  }
  return fmt::format("#compdef chuhe\nlocal -a menu\ncase \"${{words[2,CURRENT-1]}} \" in\n{}esac\n", cases);
}

std::string fish_completion(std::span<const Command> commands, Language language) {
  std::string script = R"sh(function __chuhe_follows
  string match -q -- "$argv" (string join ' ' -- (commandline -opc)[2..])' '
  or test "$argv" = ' ' -a (count (commandline -opc)) = 1
end
)sh";
  for (const auto& [start, menu] : menus_of(commands, language)) {
    for (const auto& [word, summary] : menu) {
      script += fmt::format("complete -c chuhe -n '__chuhe_follows \"{} \"' -f -a {} -d {}\n", start, word,
                            in_quotes(summary));
    }
  }
  for (const Command& command : commands) {
    for (const Flag& flag : with_universal_flags(command.flags)) {
      const std::string value = flag.value_name.empty()   ? ""
                                : values_of(flag).empty() ? " -r"
                                                          : " -x -a " + in_quotes(values_of(flag));
      script += fmt::format("complete -c chuhe -n '__chuhe_follows \"{} *\"' -l {}{} -d {}\n", command.name, flag.name,
                            value, in_quotes(flag.help.in(language)));
    }
  }
  return script;
}

}  // namespace chuhe
