#include "cli/collection_flags.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "platform/folders.hpp"
#include "study/report/players_csv.hpp"
#include "study/report/saved_runs.hpp"
#include "study/report/students.hpp"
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

// All are checked before any is written. Returns whether there was a student.
bool write_each(const Report& report, const Arguments& arguments, Notation notation, Console& console) {
  const Path folder = *arguments.text("each");
  const auto path_for = [&folder](const Student& student) { return folder / (student.file_stem + ".html"); };
  const std::vector<Student> students = students_in(report);
  if (students.empty()) {
    console.complain({"no game names its players, so no report was written", "没有写明棋手的对局，所以没有生成报告"});
    return false;
  }
  refuse_on(make_folder(folder));
  for (const Student& student : students) {
    if (!holds_anything(path_for(student)) || arguments.has("force")) continue;
    throw Refusal{phrase("{} already exists; choose another folder, or add --force to replace it",
                         "{} 已经存在；请换一个文件夹，或加上 --force 覆盖它", path_for(student))};
  }
  for (const Student& student : students) {
    const Report own = report.about(std::bind_front(&Student::is, student));
    refuse_on(replace_file(path_for(student), report_page(own, notation, console.language())));
    if (!student.has_namesakes) continue;
    console.note(phrase("{}: this name is found under several teams, which have a report each",
                        "{}：这个名字出现在不同的队里，各有一份报告", path_for(student)));
  }
  console.note(phrase("reports in {}: {}", "{} 里生成了 {} 份报告", folder, students.size()));
  return true;
}

ExitStatus run_report(const Arguments& arguments, Console& console) {
  if (arguments.has("each") && (arguments.has("output") || arguments.text("format").value_or("html") != "html")) {
    throw Refusal{{"--each writes a page for each player, so it takes no --output and no other format",
                   "--each 为每位棋手生成一个网页，不能和 --output 或其他格式同时使用"}};
  }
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
  bool has_written = !would_lose_earlier_file;
  if (arguments.has("each")) {
    has_written = write_each(report, arguments, notation, console);
  } else if (would_lose_earlier_file) {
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
  return is_whole && is_uniform && has_matched && has_written ? ExitStatus::done : ExitStatus::some_input_failed;
}

}  // namespace

Command report_command() {
  return {"report",
          "PATH...",
          {"Make a report from the JSON Lines of batch, without searching again",
           "用 batch 输出的 JSON Lines 生成报告，不必重新搜索"},
          "chuhe report part-1.jsonl part-2.jsonl --output report.html",
          with_filter_flags({flag::output(),
                             {"each",
                              "FOLDER",
                              {"write a report for each player there, with nothing in it about the others",
                               "在这个文件夹里为每位棋手生成一份报告，不含别人的情况"}},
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
