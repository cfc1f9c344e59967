#include "cli/commands/worksheet.hpp"

#include "cli/output/destination.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/picture_flags.hpp"
#include "cli/picture_input.hpp"
#include "pictures/draw/worksheet.hpp"
#include "pictures/files/pdf.hpp"
#include "pictures/files/svg.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "study/worksheet_answers.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kMostSheetProblems = 2000;

void write_pages(const std::vector<Drawing>& pages, bool is_pdf, const std::optional<std::string>& path,
                 Console& console) {
  write_whole(path, is_pdf ? to_pdf(pages) : to_html(pages), console);
  std::u32string missing;
  for (const Drawing& page : pages) missing += is_pdf ? page.missing_characters() : U"";
  if (const auto warning = api::describe_missing(missing)) console.complain(*warning);
}

// Empty if the answers have no file of their own.
std::optional<std::string> read_answers_path(bool is_pdf, const Arguments& arguments,
                                             std::span<const std::string> inputs) {
  auto path = arguments.text("answers");
  if (!path || *path == "none") return std::nullopt;
  const std::string output = arguments.text("output").value_or("");
  if ((extension_of(*path) == ".pdf") != is_pdf || with_links_followed(*path) == with_links_followed(output)) {
    throw Refusal{{"--answers should name another file than --output, of the same format",
                   "--answers 应指定另一个文件，格式要和 --output 相同"}};
  }
  check_output_path(*path, arguments, inputs);
  return path;
}

}  // namespace

ExitStatus write_worksheet(bool is_pdf, const Arguments& arguments, Console& console) {
  refuse_flags(arguments, {"moves", "last-move", "arrows", "marks", "width", "delay"},
               {"a picture of one position", "单个局面的图片"});
  if (is_pdf) refuse_picture_on_terminal(arguments, console);
  const api::Request fields(read_picture_fields(arguments, console));
  const SheetPlan plan{api::board_look(fields, BoardStyle::print),
                       arguments.choice<int>("per-page", {{"6", 2}, {"9", 3}}).value_or(2), api::caption_of(fields),
                       console.language()};
  Collection collection = open_collection_with_pictures(arguments);
  const auto path = checked_output_path(arguments, collection.files());
  const auto answers_path = read_answers_path(is_pdf, arguments, collection.files());
  const bool has_answers = arguments.text("answers") != "none";
  WorksheetAnswerer answerer(read_page_notation(arguments, console), read_limits(arguments).nodes.value_or(200'000));

  Selection selection(std::move(collection), read_filters(arguments));
  ReadSummary summary(console);
  std::vector<Record> records;
  while (auto record = selection.next()) {
    summary.report(*record);
    if (record->status() != Record::Status::refused) records.push_back(std::move(*record));
    if (records.size() <= kMostSheetProblems) continue;
    throw Refusal{phrase("a worksheet has up to {} problems; split the file", "一份练习卷最多 {} 题；请把文件拆开",
                         kMostSheetProblems)};
  }
  const ExitStatus status = summary.close(selection);
  if (records.empty()) return ExitStatus::unusable;

  std::vector<SheetProblem> problems;
  int unproved = 0;
  const Signals& signals = catch_interrupt();
  for (ProgressBar progress(console); const Record& record : records) {
    const WorksheetAnswer answer = has_answers ? answerer.answer(record, signals) : WorksheetAnswer{};
    unproved += answer.is_unproved ? 1 : 0;
    problems.push_back(
        {problem_position(record).board(), std::string(record.tags.title()), answer.text.in(plan.language)});
    if (signals.stop) return ExitStatus::interrupted;
    progress.update(1.0 * problems.size() / records.size());
  }
  std::vector<Drawing> pages = problem_pages(problems, plan);
  const std::vector<Drawing> answers = answer_pages(problems, plan, answers_path ? 0 : pages.size());
  if (!answers_path) pages.insert(pages.end(), answers.begin(), answers.end());
  write_pages(pages, is_pdf, path, console);
  if (answers_path) write_pages(answers, is_pdf, answers_path, console);
  if (unproved > 0) {
    console.complain(phrase(
        "answers that are only the engine's choice, and not proved: {} of {}; check them, or raise --nodes",
        "有 {0} 题（共 {1} 题）的答案只是引擎的选择，未经证明；请核对，或加大 --nodes", unproved, problems.size()));
  }
  return status;
}

}  // namespace chuhe
