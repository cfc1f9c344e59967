#pragma once

#include <algorithm>

#include "cli/arguments.hpp"
#include "records/file_extensions.hpp"

namespace chuhe {

template <class Format>
struct FormatName {
  std::string_view name;
  std::string_view extensions;  // with spaces between
  Format format;
};

// From --format, --json or the output's extension; the first if there is none of these. Any other extension is refused.
std::size_t index_of_format(const Arguments& arguments,
                            std::span<const std::pair<std::string_view, std::string_view>> formats);

template <class Format, std::size_t kSize>
Format read_format(const Arguments& arguments, const FormatName<Format> (&formats)[kSize]) {
  std::vector<std::pair<std::string_view, std::string_view>> names;
  for (const auto& each : formats) names.emplace_back(each.name, each.extensions);
  return formats[index_of_format(arguments, names)].format;
}

template <class Format, std::size_t kSize>
std::string_view name_of(Format format, const FormatName<Format> (&formats)[kSize]) {
  return std::find_if(formats, formats + kSize, [format](const auto& each) { return each.format == format; })->name;
}

// For a command that has one format.
inline void check_extension(const Arguments& arguments, std::string_view name, std::string_view extensions) {
  read_format<bool>(arguments, {{name, extensions, true}});
}

// For a format of chuhe's own, whose file may have any name that does not promise a well-known one.
void refuse_misleading_extension(const Arguments& arguments, std::string_view own_extension);

}  // namespace chuhe
