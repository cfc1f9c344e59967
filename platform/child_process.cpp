#include "platform/child_process.hpp"

namespace chuhe {

std::vector<std::string> split_command(const std::string& command) {
  std::error_code ignored;
  if (Path(command).has_parent_path() && std::filesystem::is_regular_file(command, ignored)) return {command};
  std::vector<std::string> words;
  char quote = 0;
  bool in_word = false;
  for (const char byte : command) {
    const bool separates = quote == 0 && (byte == ' ' || byte == '\t');
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (quote == 0 ? byte == '"' || byte == '\'' : byte == quote) {
      quote = quote == 0 ? byte : '\0';
    } else if (in_word) {
      words.back() += byte;
    }
  }
  return words;
}

}  // namespace chuhe
