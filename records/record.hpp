#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/text/phrase.hpp"

namespace chuhe {

// A game's headings, in the order of the file.
class Tags {
 public:
  using Tag = std::pair<std::string, std::string>;

  void add(std::string name, std::string value) { tags_.emplace_back(std::move(name), std::move(value)); }
  // Names match in either case.
  std::optional<std::string_view> find(std::string_view name) const;
  const std::vector<Tag>& all() const { return tags_; }

 private:
  std::vector<Tag> tags_;
};

struct Problem {
  int line;
  Phrase cause;
};

// One item of a collection.
struct Record {
  enum class Kind : std::uint8_t { game, position };

  Kind kind = Kind::game;
  std::string source;
  int index = 0;  // in its source, from 1
  int line = 0;
  Tags tags;
  Game game;  // as far as it could be read; a position is the end of one
  std::string result = "*";
  std::optional<Problem> error;
  std::vector<Problem> warnings;

  std::string_view player(Side side) const;
};

// "games.pgn, line 31, game 2: " and the cause.
Phrase describe(const Record& record, const Problem& problem);

// "1-0", "0-1", "1/2-1/2" or "*", from any of the ways in which files say so.
std::optional<std::string_view> standard_result(std::string_view text);

}  // namespace chuhe
