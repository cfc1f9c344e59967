#include "cli/output/format_choice.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/text/words.hpp"
#include "records/io/folders.hpp"

namespace chuhe {

std::size_t index_of_format(const Arguments& arguments,
                            std::span<const std::pair<std::string_view, std::string_view>> formats) {
  constexpr std::string_view kPromising =
      ".pdf .xls .xlsx .doc .docx .xml .zip .cbr .cbl .cbf .xqf .pgn .html .csv .jsonl .fen";
  std::vector<std::string_view> names;
  for (const auto& format : formats) names.push_back(format.first);
  if (const auto index = arguments.index_among("format", names)) return *index;
  const bool offers_json = std::find(names.begin(), names.end(), "jsonl") != names.end();
  const std::string extension =
      offers_json && arguments.has("json") ? ".jsonl" : extension_of(arguments.text("output").value_or(""));
  const auto lists_extension = [&extension](std::string_view list) {
    const auto words = split_words(list);
    return std::find(words.begin(), words.end(), extension) != words.end();
  };
  for (std::size_t index = 0; index < formats.size(); ++index) {
    if (lists_extension(formats[index].second)) return index;
  }
  if (!lists_extension(kPromising)) return 0;
  throw Refusal{phrase("this command cannot write {} files; its formats are {}",
                       "这个命令不能写 {} 文件；它支持的格式是 {}", extension,
                       fmt::format("{}", fmt::join(names, ", ")))};
}

}  // namespace chuhe
