#include "cli/output/format_choice.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/text/words.hpp"
#include "platform/folders.hpp"
#include "platform/output_file.hpp"

namespace chuhe {

std::size_t index_of_format(const Arguments& arguments,
                            std::span<const std::pair<std::string_view, std::string_view>> formats) {
  std::vector<std::string_view> names;
  for (const auto& format : formats) names.push_back(format.first);
  if (const auto index = arguments.index_among("format", names)) return *index;
  const std::string output = arguments.text("output").value_or("");
  std::string extension = is_device_or_pipe(output) ? "" : extension_of(output);
  const bool offers_json = std::find(names.begin(), names.end(), "jsonl") != names.end();
  if (offers_json && arguments.has("json") && extension != ".json") extension = ".jsonl";
  if (extension.empty()) return 0;

  std::vector<std::string> offers;
  for (const auto& [name, extensions] : formats) {
    const auto words = split_words(extensions);
    if (std::find(words.begin(), words.end(), extension) != words.end()) return offers.size();
    offers.push_back(fmt::format("{} ({})", name, extensions));
  }
  throw Refusal{phrase("this command cannot write {} files; its formats are {}",
                       "这个命令不能写 {} 文件；它支持的格式是 {}", extension,
                       fmt::format("{}", fmt::join(offers, ", ")))};
}

void refuse_misleading_extension(const Arguments& arguments, std::string_view own_extension) {
  const auto well_known = split_words(".csv .html .json .jsonl .obk .pdf .pgn .png .svg .tsv .txt .xlsx .xqf .zip");
  const std::string extension = extension_of(arguments.text("output").value_or(""));
  if (std::find(well_known.begin(), well_known.end(), extension) == well_known.end()) return;
  throw Refusal{phrase("this command cannot write {} files; it writes only chuhe's own format ({})",
                       "这个命令不能写 {} 文件；它只写 chuhe 自己的格式（{}）", extension, own_extension)};
}

}  // namespace chuhe
