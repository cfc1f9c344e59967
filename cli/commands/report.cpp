#include "cli/batch_flags.hpp"
#include "cli/collection_flags.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/resource_errors.hpp"
#include "cli/source_flags.hpp"
#include "database/library/players.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "study/batch/batch.hpp"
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

// A library holds no reviews, so its games are reviewed as batch would. False if that was interrupted.
bool add_library_games(Report& report, const Arguments& arguments, Notation notation, Console& console) {
  const auto tablebases = read_tablebases(arguments);
  const auto store = read_store(arguments);
  const int hash = read_batch_hash(arguments);
  BatchJob job{.limits = read_batch_limits(arguments),
               .threads = workers_that_fit(read_threads(arguments), hash, console),
               .tablebases = tablebases.get(),
               .book = &Book::builtin()};
  job.store = store.get();
  job.use_own_search(Network::builtin(), hash);
  Collection games = open_collection(arguments);
  ProgressBar progress(console);
  job.read = [&games]() -> std::optional<BatchItem> {
    auto record = games.next();
    return record ? std::optional(BatchItem{std::move(*record), games.progress()}) : std::nullopt;
  };
  job.write = [&](const BatchItem& item) {
    report.add(item_json(item, job, notation, console.language()));
    progress.update(item.progress);
  };
  const Signals& signals = catch_interrupt();
  run_batch(job, signals);
  return !signals.stop;
}

// A personal page is handed to its player, so it must not be about a namesake too.
Report without_namesakes(const Report& report, const People& everybody, Console& console) {
  const People subjects = people_in(report.games());
  const std::vector<WantedName>& names = report.filter().names();
  std::set<std::string> unteamed;  // the names that were given without a team
  for (const WantedName& name : names) {
    const std::string& person = name.identity.person;
    if (!name.identity.team.empty()) continue;
    unteamed.insert(person);
    if (!subjects.has_namesakes(person)) continue;
    const auto player = subjects.foremost(person);
    if (!player) {
      throw Refusal{phrase(
          "one report is not made of several people called {}; name the team, or use --each, or join "
          "them with chuhe games alias",
          "不能把几位同名的 {} 放进一份报告；请写明队名，或改用 --each，或用 chuhe games alias 把他们认作同一个人",
          name.given)};
    }
    console.note(phrase("the report is of {} {}, who has nearly all those games",
                        "报告只针对 {} {}，这些对局几乎都是这位棋手的", player->team, person));
  }
  return report.about([&](const PlayerIdentity& name) {
    if (unteamed.contains(name.person)) {
      return !subjects.has_namesakes(name.person) || subjects.foremost(name.person)->fits(name);
    }
    // A game that names no team may be a namesake's.
    return !name.team.empty() || !everybody.has_namesakes(name.person) ||
           std::ranges::any_of(names, [&](const WantedName& wanted) {
             return everybody.player_of(wanted.identity) == everybody.player_of(name);
           });
  });
}

// Together they are what batch and convert count as duplicates.
Phrase duplicates_in(const Report& report) {
  const std::size_t left_out = report.duplicates();
  const std::size_t kept = report.duplicates_kept();
  if (kept == 0) return left_out == 0 ? Phrase{} : phrase(", duplicates left out: {}", "，去掉重复 {}", left_out);
  return phrase(", duplicates: {} ({} left out; {} kept, as of other players or days; --unique leaves all out)",
                "，重复 {}（去掉 {}；另有 {} 局的棋手或日期不同，已保留，加 --unique 可全部去掉）", left_out + kept,
                left_out, kept);
}

// Returns whether all items were analysed alike.
bool check_settings(const Report& report, Console& console) {
  const std::optional<Phrase> warning = report.warning_of_mixed_settings();
  if (!warning) return true;
  console.complain(*warning);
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
  const People people = people_in(report.games());
  for (const Student& student : students) {
    const Report own =
        report.about([&](const PlayerIdentity& name) { return people.player_of(name) == student.identity; });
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
  const bool is_of_library = reads_library(arguments);
  const std::vector<std::string> files =
      is_of_library ? std::vector{read_library_path(arguments)} : read_saved_files(arguments);
  const auto output = checked_output_path(arguments, files);
  const ReportFormat format = read_format(arguments, kReportFormats);
  const Notation notation = read_page_notation(arguments, console);

  Report report(read_report_filters(arguments));
  if (is_of_library && !add_library_games(report, arguments, notation, console)) return ExitStatus::interrupted;
  const bool is_whole =
      is_of_library || add_saved_runs(report, files, console.language(), std::bind_front(&Console::complain, &console));
  const bool is_uniform = check_settings(report, console);
  const bool has_matched =
      report_matches(report.filter().names(),
                     !report.filter().has_turned_all_away() && (!is_of_library || !report.settings().empty()), console);
  if (report.is_personal() && format == ReportFormat::html && !arguments.has("each")) {
    report = without_namesakes(report, is_of_library ? people_in(open_library(arguments)) : report.filter().people(),
                               console);
  }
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
    write_whole(output,
                std::string(csv_start(!output)) +
                    players_csv(report, format == ReportFormat::tsv ? '\t' : ',', console.language()),
                console);
  }
  console.note(phrase("games: {}, positions: {}{}", "棋局 {}，局面 {}{}", games, positions, duplicates_in(report)));
  return is_whole && is_uniform && has_matched && has_written ? ExitStatus::done : ExitStatus::some_input_failed;
}

}  // namespace

Command report_command() {
  return {"report",
          "PATH...",
          {"Make a report from the JSON Lines of batch, without searching again, or from the library",
           "用 batch 输出的 JSON Lines 生成报告，不必重新搜索；也可以用棋谱库里的对局"},
          "chuhe report part-1.jsonl part-2.jsonl --output report.html",
          with_library_flags(with_filter_flags(
              {flag::output(),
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
                 "去掉着法重复的对局，不论对局者是谁"}},
               flag::effort(),
               flag::depth(),
               {"nodes", "N", {"nodes for each position of the library's games", "棋谱库里的对局每个局面搜索的节点数"}},
               flag::store(),
               flag::remember(),
               flag::threads()})),
          run_report};
}

}  // namespace chuhe
