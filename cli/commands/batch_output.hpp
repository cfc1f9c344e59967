#pragma once

#include "cli/collection_flags.hpp"
#include "cli/output/batch_table.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "records/text/json_list.hpp"
#include "study/batch/batch_csv.hpp"
#include "study/batch/batch_input.hpp"
#include "study/report/report.hpp"

namespace chuhe {

enum class BatchFormat : std::uint8_t { table, jsonl, json, csv, tsv, pgn, html };
inline constexpr FormatName<BatchFormat> kBatchFormats[]{
    {"table", ".txt", BatchFormat::table},    {"jsonl", kJsonLinesExtensions, BatchFormat::jsonl},
    {"json", ".json", BatchFormat::json},     {"csv", ".csv", BatchFormat::csv},
    {"tsv", ".tsv", BatchFormat::tsv},        {"pgn", ".pgn", BatchFormat::pgn},
    {"html", ".html .htm", BatchFormat::html}};
inline BatchFormat read_batch_format(const Arguments& arguments) { return read_format(arguments, kBatchFormats); }

// Where a batch's items go: stdout, a device, or a file that can be resumed. An earlier file is left as it is if the
// input holds nothing to analyse.
class BatchOutput {
 public:
  BatchOutput(const Arguments& arguments, BatchInput& input, const std::string& settings, const BatchStyle& style,
              Console& console);

  // What an earlier run has done.
  const ResumableOutput::Totals& already_written() const { return already_written_; }
  bool shows_errors() const { return format_ == BatchFormat::table && !path_ && console_.errors_go_with_output(); }
  bool can_be_resumed() const { return resumable_.has_value(); }
  // With an earlier run's.
  SuiteScore score() const;

  void write(const BatchItem& item);
  void finish();
  // Instead of finish(), for a run that is not whole. It can still be resumed.
  void break_off(const Phrase& cause);
  // Of the test positions, if there were any.
  void tell_score();

 private:
  void open_file(const Arguments& arguments, BatchInput& input, const std::string& settings);
  bool has_columns() const { return format_ == BatchFormat::csv || format_ == BatchFormat::tsv; }
  std::string heading() const;
  std::string ending() const;
  std::string text_of(const BatchItem& item);
  void write_to_stream(const std::string& text);
  void write_page();

  Console& console_;
  BatchFormat format_;
  BatchStyle style_;
  std::optional<std::string> path_;
  std::optional<ResumableOutput> resumable_;
  std::optional<Destination> plain_file_;
  ResumableOutput::Totals already_written_;
  SuiteScore new_score_;
  bool is_left_alone_ = false;  // the file is finished already, or there is nothing to replace it with
  bool has_written_ = false;
  CsvLayout columns_;
  JsonList json_list_{false};
  Report report_;
};

}  // namespace chuhe
