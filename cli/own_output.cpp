#include "cli/own_output.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/byte_source.hpp"
#include "platform/output_file.hpp"
#include "web/report_page.hpp"

namespace chuhe {
namespace {

bool is_own_header(std::string_view line) {
  const std::string names = replaced(line, "\t", ",");
  return (names.starts_with("source,index,red,black,result,") || names.starts_with("player,games,wins,")) &&
         names.find(",format_version") != std::string::npos;
}

// An item starts with its place, "a.pgn, game 1: …", and goes on indented. Errors may stand before the first.
bool is_own_table(std::span<const std::string_view> lines) {
  const auto is_error = [](std::string_view line) { return line.starts_with("Error: ") || line.starts_with("错误："); };
  const auto first = std::find_if_not(lines.begin(), lines.end(), is_error);
  if (lines.end() - first < 2) return first == lines.end() && !lines.empty();
  const auto holds = [](std::string_view line, std::string_view part) { return line.find(part) != line.npos; };
  const auto has_columns = [&](std::string_view score, std::string_view accuracy) {
    return holds(first[1], score) || holds(first[1], accuracy);
  };
  if (!first[1].starts_with("  ")) return false;
  if (holds(*first, ", game ") && holds(*first, " v ")) return has_columns("Score", "Accuracy");
  if (holds(*first, " 局：") && holds(*first, " 对 ")) return has_columns("评分", "准确率");
  return (holds(*first, ", line ") || holds(*first, " 行：")) && std::ranges::count(*first, '/') >= 9;
}

}  // namespace

OwnOutput own_output_in(const std::string& path) {
  constexpr std::size_t kEnough = 4096;
  auto source = path != "-" && holds_anything(path) ? open_input(path) : Phrase{};
  if (!source) return OwnOutput::none;
  if (is_report_page(path)) return OwnOutput::page;
  PeekableSource bytes(std::move(*source));
  std::string_view start = bytes.peek(kEnough).substr(0, kEnough);
  if (start.starts_with(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  const auto lines = split_words(start, "\r\n");
  if (!lines.empty() && is_own_header(lines[0])) return OwnOutput::csv;
  return is_own_table(lines) ? OwnOutput::table : OwnOutput::none;
}

}  // namespace chuhe
