#include "cli/output/csv.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/output/players_csv.hpp"
#include "cli/saved_items.hpp"
#include "cli/shared_flags.hpp"
#include "records/io/folders.hpp"
#include "study/shards.hpp"
#include "web/report_page.hpp"

namespace chuhe {
namespace {

ExitStatus run_report(const Arguments& arguments, Console& console) {
  if (arguments.operands().empty()) {
    throw Refusal{{"name the JSON Lines that chuhe batch wrote", "请指定 chuhe batch 输出的 JSON Lines 文件"}};
  }
  // A folder of shards has logs and earlier reports in it too.
  std::vector<std::string> files = or_refuse(files_in(arguments.operands()));
  std::erase_if(files, [&named = arguments.operands()](const std::string& file) {
    return extension_of(file) != ".jsonl" && std::find(named.begin(), named.end(), file) == named.end();
  });
  if (files.empty()) throw Refusal{{"no .jsonl file was found", "没有找到 .jsonl 文件"}};
  const auto output = checked_output_path(arguments, files);
  const bool is_csv = read_format<bool>(arguments, {{"html", ".html .htm", false}, {"csv", ".csv", true}});
  const Notation notation = read_page_notation(arguments, console);

  Report report;
  int faults = 0;
  for (const std::string& file : files) {
    faults += add_saved_items(report, file, console);
    if (!ResumableOutput::is_unfinished(file)) continue;
    console.complain(phrase("the batch that wrote {} has not finished", "写 {} 的 batch 还没有完成", file));
    ++faults;
  }
  for (const std::string& shard : missing_shards(files)) {
    console.complain(phrase("shard {} is missing from the report", "报告里缺少第 {} 份", shard));
    ++faults;
  }
  write_whole(output,
              is_csv ? std::string(csv_start(!output)) + players_csv(report)
                     : report_page(report, notation, console.language()),
              console);
  console.note(
      phrase("games: {}, positions: {}", "棋局 {}，局面 {}", report.games().size(), report.positions().size()));
  return faults > 0 ? ExitStatus::some_input_failed : ExitStatus::done;
}

}  // namespace

Command report_command() {
  return {"report",
          "PATH...",
          {"Make a report from the JSON Lines of batch, without searching again",
           "用 batch 输出的 JSON Lines 生成报告，不必重新搜索"},
          "chuhe report part-1.jsonl part-2.jsonl --output report.html",
          {flag::output(),
           {"format",
            "NAME",
            {"html, or csv for a row a player (default: by the output's extension)",
             "html，或每位棋手一行的 csv（默认按输出文件的扩展名）"},
            "html|csv"},
           flag::force(),
           flag::notation()},
          run_report};
}

}  // namespace chuhe
