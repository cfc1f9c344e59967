#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/text/words.hpp"
#include "support/files.hpp"

namespace chuhe {

struct Outcome {
  int status;
  std::string out;
  std::string err;

  friend void PrintTo(const Outcome& outcome, std::ostream* stream) {
    *stream << outcome.status << '\n' << outcome.out << outcome.err;
  }

  nlohmann::json json() const { return nlohmann::json::parse(out); }
  std::vector<nlohmann::json> json_lines() const {
    std::vector<nlohmann::json> lines;
    for (const std::string_view line : split_words(out, "\n")) lines.push_back(nlohmann::json::parse(line));
    return lines;
  }
};

// Runs the real program. `prefix` is shell text to put before it.
inline Outcome run_chuhe(const std::vector<std::string>& words, const std::string& input = "",
                         const std::string& prefix = "LC_ALL=C") {
  const Scratch scratch;
  std::string command = "export CHUHE_HOME=" + scratch.path("home") + "; " + prefix + " '" CHUHE_PROGRAM "'";
  for (const std::string& word : words) {
    command += " '";
    for (const char byte : word) command += byte == '\'' ? "'\\''" : std::string{byte};
    command += "'";
  }
  const int status = std::system(
      (command + " <" + scratch.write("in", input) + " >" + scratch.path("out") + " 2>" + scratch.path("err")).c_str());
  return {WEXITSTATUS(status), read_file(scratch.path("out")), read_file(scratch.path("err"))};
}

}  // namespace chuhe
