#pragma once

#include "cli/command.hpp"
#include "cli/output/console.hpp"
#include "records/selection.hpp"

namespace chuhe {

// Lists the names that the filter matched. False, with a message, if it or one of its names matched nothing.
bool report_matches(const GameFilter& filter, Console& console);

// Reports each record's problems, and at the end the counts.
class ReadSummary {
 public:
  explicit ReadSummary(Console& console) : console_(console) {}

  void report(const Record& record, bool shows_error = true);
  void note_engine_failures(std::uint64_t count) { engine_failures_ += count; }
  ExitStatus close(const Selection& selection);

 private:
  Console& console_;
  bool has_usable_input_ = false;
  std::uint64_t engine_failures_ = 0;
};

}  // namespace chuhe
