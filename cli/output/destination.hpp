#pragma once

#include <optional>

#include "cli/output/console.hpp"
#include "cli/shared_flags.hpp"

namespace chuhe {

// Where a command's data goes: the file of --output, or stdout. A terminal gets no control codes from it.
class Destination {
 public:
  Destination(const Arguments& arguments, std::span<const std::string> inputs, Console& console) : console_(console) {
    if (const auto path = checked_output_path(arguments, inputs)) file_ = or_refuse(DraftFile::open(*path));
  }

  void write(std::string_view text) {
    if (!file_) return console_.print_data(text);
    if (const auto fault = file_->write(text)) throw Refusal{*fault};
  }
  // Until this, an earlier file of that name is untouched.
  void finish() {
    if (const auto fault = file_ ? file_->finish() : std::nullopt) throw Refusal{*fault};
  }

 private:
  Console& console_;
  std::unique_ptr<DraftFile> file_;
};

template <class Format>
struct FormatName {
  std::string_view name;
  std::string_view extensions;  // with spaces between
  Format format;
};

// From --format, --json or the output's extension; the first if none says. An extension that promises something that
// the command cannot write is refused.
std::size_t index_of_format(const Arguments& arguments,
                            std::span<const std::pair<std::string_view, std::string_view>> formats);

template <class Format>
Format read_format(const Arguments& arguments, std::initializer_list<FormatName<Format>> formats) {
  std::vector<std::pair<std::string_view, std::string_view>> names;
  for (const auto& each : formats) names.emplace_back(each.name, each.extensions);
  return std::data(formats)[index_of_format(arguments, names)].format;
}

inline constexpr std::string_view kJsonExtensions = ".jsonl .json .ndjson";

}  // namespace chuhe
