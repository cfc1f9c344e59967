#pragma once

#include "cli/collection_flags.hpp"
#include "cli/output/batch_formats.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "study/report/report.hpp"
#include "study/resumable_output.hpp"

namespace chuhe {

enum class BatchFormat : std::uint8_t { table, jsonl, csv, pgn, html };
inline constexpr FormatName<BatchFormat> kBatchFormats[]{{"table", ".txt", BatchFormat::table},
                                                         {"jsonl", kJsonExtensions, BatchFormat::jsonl},
                                                         {"csv", ".csv", BatchFormat::csv},
                                                         {"pgn", ".pgn", BatchFormat::pgn},
                                                         {"html", ".html .htm", BatchFormat::html}};
inline BatchFormat read_batch_format(const Arguments& arguments) { return read_format(arguments, kBatchFormats); }

// Where a batch's items go: stdout, a device, or a file that can be resumed.
class BatchOutput {
 public:
  // An output that lies in an input folder is taken out of `input`.
  BatchOutput(const Arguments& arguments, Collection& input, const std::string& settings, const BatchStyle& style,
              Console& console);

  // What an earlier run has done.
  const ResumableOutput::Totals& already_written() const { return already_written_; }
  bool shows_errors() const { return format_ == BatchFormat::table && !path_ && console_.errors_go_with_output(); }
  bool can_be_resumed() const { return resumable_.has_value(); }

  // Every record, in order, whether or not an earlier run has written it.
  void foresee(const Record& record);
  void write(const BatchItem& item);
  void finish();

 private:
  void open_file(const Arguments& arguments, Collection& input, const std::string& settings);
  std::string text_of(const BatchItem& item);
  void emit(const std::string& text, bool has_failed);

  Console& console_;
  BatchFormat format_;
  BatchStyle style_;
  std::optional<std::string> path_;
  std::optional<ResumableOutput> resumable_;
  std::optional<Destination> plain_file_;
  ResumableOutput::Totals already_written_;
  bool was_finished_ = false;
  std::optional<std::vector<std::string>> carried_columns_;  // of CSV; fixed by the first record
  bool has_written_ = false;
  Report report_;
};

}  // namespace chuhe
