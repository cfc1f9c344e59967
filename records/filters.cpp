#include "records/filters.hpp"

#include <algorithm>

#include "records/player_name.hpp"

namespace chuhe {

GameFilter::GameFilter(const Filters& filters) : filters_(filters) {
  for (const std::string& name : filters.players) names_.push_back({name, identity_of(name), std::nullopt});
  for (const Side side : kSides) {
    for (const std::string& name : filters.players_of[side]) names_.push_back({name, identity_of(name), side});
  }
}

std::vector<PerSide<bool>> GameFilter::sides_of_names(const Record& record) const {
  if (names_.empty()) return {};
  std::vector<PerSide<bool>> sides(names_.size());
  for (const Side side : kSides) {
    for (const std::string_view tag : player_tags(side)) {
      const PlayerIdentity player = identity_of(record, side, tag);
      for (std::size_t index = 0; index < names_.size(); ++index) {
        sides[index][side] |= names_[index].side.value_or(side) == side && names_[index].identity.fits(player);
      }
    }
  }
  return sides;
}

GameFilter::Fit GameFilter::fit_of_date(const Record& record) const {
  if (!filters_.since && !filters_.until) return Fit::passes;
  const auto date = parse_date(record.tags.find("Date").value_or(""));
  if (!date) return Fit::is_undated;
  const bool is_outside =
      (filters_.since && date->latest() < *filters_.since) || (filters_.until && *date > filters_.until->latest());
  return is_outside ? Fit::fails : Fit::passes;
}

GameFilter::Fit GameFilter::test(const Record& record) {
  const std::vector<PerSide<bool>> sides = sides_of_names(record);
  std::map<std::optional<Side>, bool> lists;  // whether each list of names has one that plays
  for (std::size_t index = 0; index < names_.size(); ++index) {
    lists[names_[index].side] |= sides[index][Side::red] || sides[index][Side::black];
  }
  const bool has_players = std::all_of(lists.begin(), lists.end(), [](const auto& list) { return list.second; });
  const bool has_result = !filters_.result || record.result == *filters_.result;
  const Fit fit = has_players && has_result ? fit_of_date(record) : Fit::fails;
  ++(fit == Fit::passes ? passed_ : failed_);
  for (std::size_t index = 0; index < names_.size(); ++index) {
    WantedName& name = names_[index];
    for (const Side side : kSides) {
      const std::string player(record.player(side));
      if (sides[index][side]) {
        if (fit == Fit::passes) ++name.matches[player];
      } else if (name.side.value_or(side) == side && name_key(player).find(name.identity.person) != std::string::npos) {
        ++name.near_misses[player];
      }
    }
  }
  return fit;
}

PerSide<bool> GameFilter::wanted_sides(const Record& record) const {
  PerSide<bool> wanted{names_.empty(), names_.empty()};
  for (const PerSide<bool>& sides : sides_of_names(record)) {
    for (const Side side : kSides) wanted[side] |= sides[side];
  }
  return wanted;
}

}  // namespace chuhe
