#pragma once

// What the commands that read collections share: their filters, and their account of what was read.

#include "cli/output/console.hpp"
#include "cli/shared_flags.hpp"
#include "records/selection.hpp"

namespace chuhe {

// Adds the filters and --encoding.
std::vector<Flag> with_collection_flags(std::vector<Flag> flags);
Filters read_filters(const Arguments& arguments);
// The operands, or stdin if there are none and it is not a terminal.
Collection open_collection(const Arguments& arguments);

// Reports each record's problems, and at the end the census.
class Accountant {
 public:
  explicit Accountant(Console& console) : console_(console) {}

  void report(const Record& record, bool shows_error = true);
  void note_engine_failures(std::uint64_t count) { engine_failures_ += count; }
  ExitStatus close(const Selection& selection);

 private:
  Console& console_;
  bool has_usable_input_ = false;
  std::uint64_t engine_failures_ = 0;
};

}  // namespace chuhe
