#include "cli/saved_items.hpp"

#include "cli/command.hpp"
#include "platform/byte_source.hpp"
#include "records/io/line_reader.hpp"
#include "study/json.hpp"

namespace chuhe {

int read_saved_items(const std::string& path, Console& console,
                     const std::function<std::optional<Phrase>(const Json&)>& take) {
  constexpr int kMostFaultsInARow = 3;
  int faults = 0;
  int usable = 0;
  const auto complain = [&](int line, const Phrase& cause) {
    console.complain(phrase("{}, line {}: {}", "{} 第 {} 行：{}", path, line, cause));
    ++faults;
  };
  LineReader lines(or_refuse(open_input(path)));
  // A file of some other kind is not complained of line by line.
  for (; lines.peek() != nullptr && (usable > 0 || faults < kMostFaultsInARow); lines.advance()) {
    const std::string_view text = item_text_in(*lines.peek());
    if (text.empty()) continue;
    const auto item = parse_item(text);
    if (const auto fault = item ? take(*item) : item.error()) {
      complain(lines.line_number(), *fault);
    } else {
      ++usable;
    }
  }
  if (lines.fault()) complain(lines.line_number(), *lines.fault());
  if (faults > 0 && usable == 0) {
    throw Refusal{
        phrase("{0} is not the JSON Lines of a batch; to review games, use: chuhe batch {0} --output report.html",
               "{0} 不是 batch 输出的 JSON Lines；要复盘棋谱，请用：chuhe batch {0} --output report.html", path)};
  }
  return faults;
}

}  // namespace chuhe
