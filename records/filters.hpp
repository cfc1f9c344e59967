#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "records/date.hpp"
#include "records/player_identity.hpp"

namespace chuhe {

struct Filters {
  // A game must fit one name of each list that is not empty.
  std::vector<std::string> players;
  PerSide<std::vector<std::string>> players_of{};
  std::optional<Date> since;
  std::optional<Date> until;
  std::optional<std::string> result;
  bool drops_duplicates = false;
  // Of what the filters pass, every `shards`-th item, starting with number `shard`, from 0.
  int shard = 0;
  int shards = 1;
};

// Tests games by their players, date and result, and remembers whom it has found.
class GameFilter {
 public:
  enum class Fit : std::uint8_t { passes, fails, is_undated };
  struct WantedName {
    std::string given;
    PlayerIdentity identity;
    std::optional<Side> side;
    std::map<std::string, std::uint64_t> matches;      // of the games that passed, how many have each spelling
    std::map<std::string, std::uint64_t> near_misses;  // likewise, of other players whose names contain this one
  };

  explicit GameFilter(const Filters& filters);

  Fit test(const Record& record);
  // The sides that a wanted player has in this game; both if no name was asked for.
  PerSide<bool> wanted_sides(const Record& record) const;

  const std::vector<WantedName>& names() const { return names_; }
  bool has_turned_all_away() const { return failed_ > 0 && passed_ == 0; }

 private:
  Fit fit_of_date(const Record& record) const;
  // For each of names(), the sides that it has in this game.
  std::vector<PerSide<bool>> sides_of_names(const Record& record) const;

  Filters filters_;
  std::vector<WantedName> names_;
  std::uint64_t passed_ = 0;
  std::uint64_t failed_ = 0;
};

}  // namespace chuhe
