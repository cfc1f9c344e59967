#include "cli/commands/batch_output.hpp"

#include "cli/output/csv.hpp"
#include "cli/output/destination.hpp"
#include "cli/saved_items.hpp"
#include "records/text/pgn_writer.hpp"
#include "study/review/annotate.hpp"
#include "study/shards.hpp"
#include "web/report_page.hpp"

namespace chuhe {
namespace {

bool is_stream(const std::string& path) {
  return path == "-" || path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || is_device_or_pipe(path);
}

std::string annotated_pgn(const BatchItem& item, const BatchStyle& style) {
  if (item.review) {
    return to_pgn(annotated(item.record, *item.review, style.notation, style.console.language()), style.notation);
  }
  if (item.analysis) return to_pgn(annotated(item.record, *item.analysis), style.notation);
  return item.record.status() == Record::Status::refused ? "" : to_pgn(item.record, style.notation);
}

}  // namespace

BatchOutput::BatchOutput(const Arguments& arguments, Collection& input, const std::string& settings,
                         const BatchStyle& style, Console& console)
    : console_(console), format_(read_batch_format(arguments)), style_(style) {
  const std::string path = arguments.text("output").value_or("-");
  const bool has_stream = is_stream(path) || std::any_of(input.files().begin(), input.files().end(), is_stream);
  if (has_stream && arguments.has("resume")) {
    throw Refusal{{"--resume needs files: --output FILE, and input that is not a pipe",
                   "--resume 只能用于文件：要有 --output FILE，输入也不能来自管道"}};
  }
  if (!has_stream) {
    open_file(arguments, input, settings);
    return;
  }
  const Replaces replaces = format_ == BatchFormat::html ? Replaces::when_whole : Replaces::at_first_write;
  path_ = checked_output_path(arguments, input.files(), replaces);
  if (path_ && format_ != BatchFormat::html) plain_file_.emplace(arguments, input.files(), console, replaces);
}

void BatchOutput::open_file(const Arguments& arguments, Collection& input, const std::string& settings) {
  const std::string path = *(path_ = arguments.text("output"));
  const bool resumes = arguments.has("resume");
  const bool is_unfinished = ResumableOutput::is_unfinished(path);
  refuse_input_as_output(path, arguments.operands());
  const std::vector<std::string> all_files = input.files();
  input.leave_out(path);
  const RunIdentity identity{fingerprint_of(input.files()), settings};
  if (resumes && !is_unfinished) {
    if (const auto finished = or_refuse(ResumableOutput::finished_run(path, identity))) {
      already_written_ = *finished;
      was_finished_ = true;
      return;
    }
  }
  if (is_unfinished && !resumes && !arguments.has("force")) {
    throw Refusal{phrase("an earlier run has begun {}; add --resume to go on with it, or --force to start afresh",
                         "之前的运行已经开始写 {}；加上 --resume 可以继续，加上 --force 则从头开始", path)};
  }
  if (!resumes || !is_unfinished) checked_output_path(arguments, is_unfinished ? input.files() : all_files);
  const Filters filters = read_filters(arguments);
  refuse_on(note_shard(path, filters.shard + 1, filters.shards));

  const std::string spool = format_ == BatchFormat::html ? ResumableOutput::side_file(path, "jsonl") : path;
  resumable_ = or_refuse(ResumableOutput::open(path, spool, identity, resumes));
  already_written_ = resumable_->totals();
  has_written_ = already_written_.items > 0;
  if (has_written_ && format_ == BatchFormat::html) add_saved_items(report_, spool, console_);
}

void BatchOutput::foresee(const Record& record) {
  if (!carried_columns_) carried_columns_ = carried_columns(record);
}

std::string BatchOutput::text_of(const BatchItem& item) {
  switch (format_) {
    case BatchFormat::table: return to_table(item, style_);
    case BatchFormat::pgn: return annotated_pgn(item, style_);
    case BatchFormat::csv:
      return (has_written_ ? "" : std::string(csv_start(!path_)) + csv_header(*carried_columns_)) +
             to_csv(item, style_, *carried_columns_);
    default: break;
  }
  std::string line = to_line(item_json(item, style_.rules, console_.language()));
  // Through its text, just as a resumed run or `chuhe report` has it.
  if (format_ == BatchFormat::html) report_.add(Json::parse(line));
  return line;
}

void BatchOutput::write(const BatchItem& item) {
  const std::string text = text_of(item);
  has_written_ = true;
  if (format_ != BatchFormat::html || resumable_) emit(text, item.engine_fault.has_value());
}

void BatchOutput::emit(const std::string& text, bool has_failed) {
  if (!path_) return format_ == BatchFormat::table ? console_.print(text) : console_.print_data(text);
  if (plain_file_) return plain_file_->write(text);
  if (const auto fault = resumable_->write_item(text, has_failed)) {
    throw Refusal{phrase("{}; once that is mended, add --resume", "{}；解决之后加上 --resume 即可继续", *fault)};
  }
}

void BatchOutput::finish() {
  if (was_finished_) return;
  if (format_ == BatchFormat::csv && !has_written_) emit(std::string(csv_start(!path_)) + csv_header({}), false);
  if (format_ == BatchFormat::html) {
    write_whole(path_, report_page(report_, style_.notation, console_.language()), console_);
  }
  if (plain_file_) plain_file_->finish();
  if (resumable_) refuse_on(resumable_->finish());
}

}  // namespace chuhe
