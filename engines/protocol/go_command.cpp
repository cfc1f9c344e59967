#include "engines/protocol/go_command.hpp"

#include <map>

#include "core/text/words.hpp"
#include "search/parameters.hpp"
#include "search/perft/perft.hpp"

namespace chuhe {
namespace {

constexpr std::string_view kNumberedWords =
    "wtime btime winc binc movestogo movetime depth nodes mate perft time increment opptime oppincrement oppmovestogo";
constexpr std::int64_t kLargestNumber = 1'000'000'000'000'000;

using Numbers = std::map<std::string_view, std::int64_t>;

std::optional<std::int64_t> number_for(const Numbers& numbers, std::string_view word, std::int64_t least,
                                       std::int64_t most) {
  const auto found = numbers.find(word);
  return found == numbers.end() ? std::nullopt : std::optional(std::clamp(found->second, least, most));
}

std::optional<PerSide<GameClock>> clocks_of(const Numbers& numbers, const EngineOptions& options) {
  if (!numbers.contains("wtime") && !numbers.contains("btime") && !numbers.contains("time")) return std::nullopt;
  const auto amount = [&](std::string_view word) { return number_for(numbers, word, 0, kLargestNumber); };
  const int ucci_unit = options.in_milliseconds != 0 ? 1 : 1000;
  PerSide<GameClock> clocks;
  for (const Side side : kSides) {
    const bool is_red = side == Side::red;
    // UCCI gives the mover's clock. A script that gives only the other side's means that one.
    const std::int64_t fallback =
        numbers.contains("time") ? *amount("time") * ucci_unit : amount(is_red ? "btime" : "wtime").value_or(0);
    const std::int64_t remaining = amount(is_red ? "wtime" : "btime").value_or(fallback);
    clocks[side] = {
        Milliseconds(remaining - options.move_overhead),
        Milliseconds(amount(is_red ? "winc" : "binc").value_or(amount("increment").value_or(0) * ucci_unit)),
        static_cast<int>(number_for(numbers, "movestogo", 0, 1000).value_or(0))};
  }
  return clocks;
}

}  // namespace

GoCommand::GoCommand(Words words, const EngineOptions& options) {
  const auto numbered_words = split_words(kNumberedWords);
  Numbers numbers;
  bool lists_moves = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    const bool is_numbered = index_of(numbered_words, word) < numbered_words.size();
    const auto number =
        is_numbered && at + 1 < words.size() ? lenient_number(words[at + 1], -1, kLargestNumber) : std::nullopt;
    if (number) {
      numbers[word] = *number;
      ++at;
    } else if (word == "searchmoves") {
      only_moves.emplace();
    } else if (word == "ponder" || word == "infinite" || word == "draw") {
      ponders |= word == "ponder";
      is_infinite |= word == "infinite";
    } else if (lists_moves && !is_numbered) {
      only_moves->emplace_back(word);
      continue;
    } else if (word != "depth" || at + 1 == words.size() || words[at + 1] != "infinite") {
      unknown_words.emplace_back(word);
    }
    lists_moves = word == "searchmoves";
  }

  limits.depth = number_for(numbers, "depth", 0, kMaxDepth);
  limits.nodes = number_for(numbers, "nodes", 1, kLargestNumber);
  limits.mate = number_for(numbers, "mate", 1, kMaxDepth);
  if (const auto time = number_for(numbers, "movetime", 0, kLargestNumber)) limits.time = Milliseconds(*time);
  limits.clocks = clocks_of(numbers, options);
  perft_depth = number_for(numbers, "perft", 0, kMaxPerftDepth);
  is_infinite |= !limits.any() && !perft_depth && !ponders;
}

}  // namespace chuhe
