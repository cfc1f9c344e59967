#include "study/report/saved_runs.hpp"

#include "core/refusal.hpp"
#include "platform/byte_source.hpp"
#include "platform/output_file.hpp"
#include "records/io/line_reader.hpp"
#include "study/batch/resumable_output.hpp"
#include "study/batch/shards.hpp"
#include "study/json.hpp"

namespace chuhe {

int read_saved_items(const std::string& path, const Complaint& complain,
                     const std::function<std::optional<Phrase>(const Json&)>& take) {
  constexpr int kMostFaultsInARow = 3;
  int faults = 0;
  int usable = 0;
  const auto note_fault = [&](int line, const Phrase& cause) {
    complain(phrase("{}, line {}: {}", "{} 第 {} 行：{}", path, line, cause));
    ++faults;
  };
  LineReader lines(or_refuse(open_input(path)));
  // A file of some other kind is not complained of line by line.
  for (; lines.peek() != nullptr && (usable > 0 || faults < kMostFaultsInARow); lines.advance()) {
    const std::string_view text = item_text_in(*lines.peek());
    if (text.empty()) continue;
    const auto item = parse_item(text);
    if (const auto fault = item ? take(*item) : item.error()) {
      note_fault(lines.line_number(), *fault);
    } else {
      ++usable;
    }
  }
  if (lines.fault()) note_fault(lines.line_number(), *lines.fault());
  if (faults > 0 && usable == 0) {
    throw Refusal{
        phrase("{0} is not the JSON Lines of a batch; to review games, use: chuhe batch {0} --output report.html",
               "{0} 不是 batch 输出的 JSON Lines；要复盘棋谱，请用：chuhe batch {0} --output report.html", path)};
  }
  return faults;
}

bool add_saved_runs(Report& report, std::span<const std::string> files, Language language, const Complaint& complain) {
  RunLedger ledger;
  bool has_unfinished_file = false;
  int unusable_lines = 0;
  for (const std::string& file : files) {
    bool tells_its_run = false;
    unusable_lines += read_saved_items(file, complain, [&](const Json& item) {
      const auto fault = report.add(item);
      tells_its_run |= item.contains("run");
      return fault || !item.contains("run") ? fault : ledger.add(item["run"]);
    });
    if (tells_its_run) continue;
    if (holds_anything(file)) ledger.add_note_beside(file);
    if (!ResumableOutput::is_unfinished(file)) continue;
    complain(phrase("the batch that wrote {} has not finished", "写 {} 的 batch 还没有完成", file));
    has_unfinished_file = true;
  }
  if (has_unfinished_file) {
    report.add_notice(Phrase{"a batch had not finished", "有一次 batch 还没有完成"}.in(language));
  }
  if (unusable_lines > 0) {
    report.add_notice(phrase("the saved results are cut short or damaged; lines left out: {}",
                             "保存的结果被截断或已损坏，有 {} 行未计入", unusable_lines)
                          .in(language));
  }
  const std::vector<Phrase> gaps = ledger.gaps();
  for (const Phrase& gap : gaps) {
    complain(gap);
    report.add_notice(gap.in(language));
  }
  return unusable_lines == 0 && !has_unfinished_file && gaps.empty();
}

}  // namespace chuhe
