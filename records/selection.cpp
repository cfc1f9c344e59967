#include "records/selection.hpp"

#include "records/player_name.hpp"

namespace chuhe {

Selection::Selection(Collection collection, Filters filters)
    : collection_(std::move(collection)), filters_(std::move(filters)) {
  for (std::string& player : filters_.players) player = name_key(player);
}

Selection::Fit Selection::fit_of(const Record& record) const {
  if (filters_.result && record.result != *filters_.result) return Fit::fails;
  if (!filters_.players.empty()) {
    std::string names;
    for (const Side side : kSides) {
      for (const std::string_view tag : player_tags(side)) names += name_key(record.tags.find(tag).value_or("")) + '\n';
    }
    const auto plays = [&names](const std::string& player) { return names.find(player) != std::string::npos; };
    if (std::none_of(filters_.players.begin(), filters_.players.end(), plays)) return Fit::fails;
  }
  if (!filters_.since && !filters_.until) return Fit::passes;
  const auto date = parse_date(record.tags.find("Date").value_or(""));
  if (!date) return Fit::is_undated;
  const bool is_outside =
      (filters_.since && date->latest() < *filters_.since) || (filters_.until && *date > filters_.until->latest());
  return is_outside ? Fit::fails : Fit::passes;
}

std::optional<Record> Selection::next() {
  while (auto record = collection_.next()) {
    const Record::Status status = record->status();
    const Fit fit = status == Record::Status::refused ? Fit::passes : fit_of(*record);
    // Games of which only the heading is known are not thereby the same game.
    const bool is_comparable = status != Record::Status::refused && fit == Fit::passes &&
                               (record->game.plies() > 0 || record->game.start().key() != Position::start().key() ||
                                record->kind == Record::Kind::position);
    const bool is_duplicate = is_comparable && !seen_.insert(key_of_moves(record->game));
    const bool is_given = fit == Fit::passes && !(is_duplicate && filters_.drops_duplicates);
    const bool is_ours = static_cast<int>(given_ % filters_.shards) == filters_.shard;
    given_ += is_given ? 1 : 0;
    if (!is_ours) continue;

    census_.undated += fit == Fit::is_undated ? 1 : 0;
    ++(fit != Fit::passes                                              ? census_.filtered_out
       : is_duplicate && (!is_given || status == Record::Status::read) ? census_.duplicates
       : status == Record::Status::read                                ? census_.read
       : status == Record::Status::partly_read                         ? census_.partly_read
                                                                       : census_.refused);
    if (is_given) return record;
  }
  return std::nullopt;
}

}  // namespace chuhe
