// How one OutsideEngine is told from another of the same name.

#include <filesystem>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "engines/io/fingerprint.hpp"
#include "engines/outside/outside_engine.hpp"

namespace chuhe {
namespace {

// The text, and the content of any file that it names. Engines look in the current folder, and beside themselves.
std::string with_named_files(const std::string& text, const std::filesystem::path& program_folder) {
  std::string description = text;
  const std::string value = text.substr(text.find('=') + 1);  // of an argument such as --network=FILE
  for (const std::filesystem::path& path : {std::filesystem::path(value), program_folder / value}) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored)) description += ' ' + fingerprint_of_file(path);
  }
  return description + '\n';
}

// A log grows, but changes no answer.
bool is_about_a_log(std::string_view option) { return ascii_lower(option).find("log") != std::string::npos; }

}  // namespace

EngineIdentity OutsideEngine::identity() const {
  const std::string program = find_program(spec_.command.front());
  const std::filesystem::path folder = std::filesystem::path(program).parent_path();
  std::string all = fmt::format("{} {} {}\n", fingerprint_of_file(program), static_cast<int>(protocol_),
                                spec_.hash_megabytes.value_or(0));
  for (const std::string& word : spec_.command) all += with_named_files(word, folder);
  for (const auto& [option, value] : spec_.options) {
    if (!is_about_a_log(option)) all += option + ' ' + with_named_files(value, folder);
  }
  // An option's default may name the engine's network.
  for (const std::string& line : greeting_) {
    const auto words = split_words(line);
    const std::size_t keyword = index_of(words, "default");
    if (is_about_a_log(joined(Words(words).first(keyword))) && words.front() == "option") continue;
    all += line + ' ' + with_named_files(joined(words_after(words, keyword)), folder);
  }
  return {.name = name(), .signature = fmt::format("{:08x}", checksum(all)), .options = spec_.options};
}

}  // namespace chuhe
