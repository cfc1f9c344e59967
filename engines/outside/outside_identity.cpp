#include "engines/outside/outside_identity.hpp"

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/hash.hpp"
#include "platform/output_file.hpp"

namespace chuhe {
namespace {

std::filesystem::file_time_type last_written(const Path& path) {
  std::error_code ignored;
  return std::filesystem::last_write_time(path, ignored);
}

// A log grows, but changes no answer.
bool is_log_option(std::string_view name) {
  const std::string lower = ascii_lower(name);
  const auto words = split_words(lower, " _");
  return index_of(words, "log") < words.size() || index_of(words, "logfile") < words.size();
}

}  // namespace

OutsideIdentity::OutsideIdentity(EngineSpec spec)
    : spec_(std::move(spec)), program_(spec_.command.empty() ? Path() : find_program(spec_.command.front())) {
  std::vector<std::string> texts = spec_.command;
  for (const auto& option : spec_.options) texts.push_back(option.second);
  for (const std::string& text : texts) {
    for (const Path& path : paths_named_by(text)) written_before_[path] = last_written(path);
  }
}

// Engines look in the current folder, and beside themselves.
std::vector<Path> OutsideIdentity::paths_named_by(const std::string& text) const {
  const std::string value = text.starts_with('-') ? text.substr(text.find('=') + 1) : text;  // as in --network=FILE
  return {value, program_.parent_path() / value};
}

std::string OutsideIdentity::with_named_files(const std::string& text) const {
  std::string description = text;
  for (const Path& path : paths_named_by(text)) {
    const auto before = written_before_.find(path);
    const bool is_output =
        path.extension() == ".log" || (before != written_before_.end() && before->second != last_written(path));
    if (!is_output && holds_anything(path)) description += ' ' + fingerprint_of_file(path);
  }
  return description + '\n';
}

EngineIdentity OutsideIdentity::of(const OutsideEngine& started) const {
  std::string all = fmt::format("{} {}\n", fingerprint_of_file(program_), spec_.hash_megabytes.value_or(0));
  for (const std::string& word : spec_.command) all += with_named_files(word);
  for (const auto& [option, value] : spec_.options) {
    if (!is_log_option(option)) all += option + ' ' + with_named_files(value);
  }
  // An option's default may name the engine's network.
  for (const std::string& line : started.greeting()) {
    const auto words = split_words(line);
    const std::size_t keyword = index_of(words, "default");
    all += line + ' ';
    if (!is_log_option(joined(Words(words).first(keyword)))) {
      all += with_named_files(joined(words_after(words, keyword)));
    }
  }
  return {.name = started.name(), .signature = fmt::format("{:016x}", hash_of(all)), .options = spec_.options};
}

}  // namespace chuhe
