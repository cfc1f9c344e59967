#include "cli/collection_flags.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "platform/folders.hpp"
#include "study/report/players_csv.hpp"
#include "study/report/saved_runs.hpp"
#include "web/report_page.hpp"

namespace chuhe {
namespace {

enum class ReportFormat : std::uint8_t { html, csv, tsv };
constexpr FormatName<ReportFormat> kReportFormats[]{
    {"html", ".html .htm", ReportFormat::html}, {"csv", ".csv", ReportFormat::csv}, {"tsv", ".tsv", ReportFormat::tsv}};

std::vector<std::string> read_saved_files(const Arguments& arguments) {
  if (arguments.operands().empty()) {
    throw Refusal{{"name the JSON Lines that chuhe batch wrote", "请指定 chuhe batch 输出的 JSON Lines 文件"}};
  }
  // A folder of shards has logs and earlier reports in it too.
  std::vector<std::string> files = or_refuse(files_in(arguments.operands()));
  std::erase_if(files, [&named = arguments.operands()](const std::string& file) {
    return extension_of(file) != ".jsonl" && std::find(named.begin(), named.end(), file) == named.end();
  });
  if (files.empty()) throw Refusal{{"no .jsonl file was found", "没有找到 .jsonl 文件"}};
  return files;
}

// Returns whether all items were analysed alike.
bool check_settings(Report& report, Console& console) {
  if (report.settings().size() <= 1) return true;
  const Phrase warning = phrase("the report merges runs of {} different settings, whose figures do not compare",
                                "报告合并了 {} 种不同设置的分析结果，它们的数字不能相互比较", report.settings().size());
  report.add_notice(console.say(warning));
  console.complain(warning);
  for (const std::string& settings : report.settings()) console.note(phrase("  {}", "  {}", settings));
  return false;
}

ExitStatus run_report(const Arguments& arguments, Console& console) {
  const std::vector<std::string> files = read_saved_files(arguments);
  const auto output = checked_output_path(arguments, files);
  const ReportFormat format = read_format(arguments, kReportFormats);
  const Notation notation = read_page_notation(arguments, console);

  Report report(read_filters(arguments));
  const bool is_whole =
      add_saved_runs(report, files, console.language(), std::bind_front(&Console::complain, &console));
  const bool is_uniform = check_settings(report, console);
  const bool has_matched = report_matches(report.filter(), console);
  const std::size_t games = report.games().size();
  const std::size_t positions = report.positions().size();
  const bool would_lose_earlier_file = games + positions == 0 && output && holds_anything(*output);
  if (would_lose_earlier_file) {
    console.complain(
        phrase("there is nothing to report, so {} was left as it is", "没有可报告的内容，{} 保持原样", *output));
  } else if (format == ReportFormat::html) {
    write_whole(output, report_page(report, notation, console.language()), console);
  } else {
    write_whole(output, std::string(csv_start(!output)) + players_csv(report, format == ReportFormat::tsv ? '\t' : ','),
                console);
  }
  const std::size_t duplicates = report.duplicates();
  console.note(phrase("games: {}, positions: {}{}", "棋局 {}，局面 {}{}", games, positions,
                      duplicates == 0 ? Phrase{} : phrase(", duplicates left out: {}", "，去掉重复 {}", duplicates)));
  return is_whole && is_uniform && has_matched && !would_lose_earlier_file ? ExitStatus::done
                                                                           : ExitStatus::some_input_failed;
}

}  // namespace

Command report_command() {
  return {"report",
          "PATH...",
          {"Make a report from the JSON Lines of batch, without searching again",
           "用 batch 输出的 JSON Lines 生成报告，不必重新搜索"},
          "chuhe report part-1.jsonl part-2.jsonl --output report.html",
          with_filter_flags({flag::output(),
                             {"format",
                              "NAME",
                              {"html, or csv or tsv for a row a player (default: by the output's extension)",
                               "html，或每位棋手一行的 csv、tsv（默认按输出文件的扩展名）"},
                              choices_of(kReportFormats)},
                             flag::force(),
                             flag::notation(),
                             {"unique",
                              "",
                              {"leave out games whose moves have come before, whoever played them",
                               "去掉着法重复的对局，不论对局者是谁"}}}),
          run_report};
}

}  // namespace chuhe
