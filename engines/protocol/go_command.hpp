#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engines/protocol/options.hpp"
#include "engines/protocol/words.hpp"
#include "search/request.hpp"

namespace chuhe {

// The words after "go". Those of both protocols are understood in either, in any order.
struct GoCommand {
  GoCommand(Words words, const EngineOptions& options);

  Limits limits;  // with the move overhead already taken off the clocks
  bool ponders = false;
  bool is_infinite = false;  // the answer is held back until "stop"
  std::optional<int> perft_depth;
  std::optional<std::vector<std::string>> only_moves;
  std::vector<std::string> unknown_words;
};

}  // namespace chuhe
