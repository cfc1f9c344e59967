#pragma once

// Where a command's data goes, and what --output may replace.

#include <optional>

#include "cli/arguments.hpp"
#include "cli/output/console.hpp"
#include "platform/output_file.hpp"

namespace chuhe {

// When an earlier file of the output's name is replaced. Work that is dear to repeat is saved as it comes.
enum class Replaces : std::uint8_t { when_whole, at_first_write };

void refuse_input_as_output(const std::string& output, std::span<const std::string> inputs);
// For data that must go to a file.
void refuse_stdout_as_output(const Arguments& arguments);
// Empty for stdout. It refuses to replace one of `inputs`, or any other file without --force.
std::optional<std::string> checked_output_path(const Arguments& arguments, std::span<const std::string> inputs,
                                               Replaces replaces = Replaces::when_whole);
// The same checks, for a file that another flag names.
void check_output_path(const std::string& path, const Arguments& arguments, std::span<const std::string> inputs,
                       Replaces replaces = Replaces::when_whole);
// Whether --output asks for games or proofs beside a command's answer. With --json, stdout is for the JSON alone.
bool wants_side_output(const Arguments& arguments);
// To the file, all or nothing; with no file, to stdout.
void write_whole(const std::optional<std::string>& path, std::string_view bytes, Console& console);

// The file of --output, or stdout. A terminal gets no control codes from it.
class Destination {
 public:
  Destination(const Arguments& arguments, std::span<const std::string> inputs, Console& console,
              Replaces replaces = Replaces::when_whole);

  void write(std::string_view text);
  void finish();
  // For output that is incomplete or of no use: it is kept only if it replaces nothing.
  void finish_unless_replacing();

 private:
  Console& console_;
  std::optional<std::string> path_;
  std::unique_ptr<ReplacementFile> whole_;
  std::optional<OutputFile> growing_;
};

// What a CSV file starts with. Without the mark, Excel takes it for the local code page; a pipe gets none.
std::string_view csv_start(bool goes_to_stdout);

}  // namespace chuhe
