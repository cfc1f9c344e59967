#include "endgames/build.hpp"

#include <algorithm>

#include "core/text/words.hpp"
#include "endgames/retrograde.hpp"
#include "platform/output_file.hpp"

namespace chuhe {
namespace {

TableStatistics statistics_of(std::span<const std::uint16_t> values) {
  TableStatistics statistics;
  for (const std::uint16_t bits : values) {
    const TableValue value(bits);
    if (value == TableValue::illegal()) continue;
    ++(value.is_win()                ? statistics.wins
       : value.is_loss()             ? statistics.losses
       : value == TableValue::draw() ? statistics.draws
                                     : statistics.unknown);
    statistics.by_rule += value.is_decided() && !value.is_mate() ? 1 : 0;
    if (value.is_mate()) statistics.longest_mate = std::max(statistics.longest_mate, value.distance());
  }
  return statistics;
}

}  // namespace

std::vector<Endgame> common_endgames() {
  constexpr std::string_view kNames =
      "RvAABB NvAABB RPvR RPAvA CPvBB NCvAA CAAvAB CBvAA CAAvP CABvP NABBvA NABvB NAvBB NvCA NvPA NvPP PAABBvA";
  std::vector<Endgame> endgames;
  for (const std::string_view name : split_words(kNames)) endgames.push_back(*Endgame::parse(name));
  return endgames;
}

Result<std::vector<Endgame>> tables_to_build(std::span<const Endgame> wanted, const Path& folder) {
  std::vector<Endgame> needed;
  for (const Endgame& endgame : wanted) {
    if (EndgameIndex::positions_a_side(endgame) > EndgameIndex::kMostPositionsASide) {
      return phrase("{} has too many pieces for a table; the limit is {:.0f} million positions a side",
                    "{} 的棋子太多，无法生成残局库；上限是每方 {:.0f} 百万个局面", endgame.name(),
                    EndgameIndex::kMostPositionsASide / 1e6);
    }
    if (!endgame.needs_table()) {
      return phrase("{} needs no table: with no attacking piece, the game is drawn",
                    "{} 不需要残局库：双方都没有进攻子力，必和", endgame.name());
    }
    for (const Endgame& each : endgame.with_all_below()) {
      if (std::find(needed.begin(), needed.end(), each) == needed.end()) needed.push_back(each);
    }
  }
  // One at a time, so that checking them does not hold them all in memory.
  std::erase_if(needed, [&folder](const Endgame& endgame) { return !Tablebases(folder).fault_of(endgame); });
  return needed;
}

BuildCost cost_of_building(std::span<const Endgame> endgames) {
  double total = 0;
  double largest = 0;
  for (const Endgame& endgame : endgames) {
    total += 2 * EndgameIndex::positions_a_side(endgame);
    largest = std::max(largest, 2 * EndgameIndex::positions_a_side(endgame));
  }
  // Two bytes a position for the table in hand, and as much again for those below it; files take about a third of one.
  return {total, 20 + 5 * largest / 1e6, 1 + total / 2e6};
}

Result<std::optional<PerSide<TableStatistics>>> build_table(const Endgame& endgame, const Path& folder, int threads,
                                                            const Signals& signals,
                                                            const std::function<void(double)>& listener) {
  const Tablebases below(folder);
  if (const auto fault = make_folder(folder)) return *fault;
  if (const auto fault = why_irreplaceable(below.path_of(endgame))) return *fault;
  for (const Endgame& smaller : endgame.with_all_below()) {
    if (const auto fault = smaller == endgame ? std::nullopt : below.fault_of(smaller)) return *fault;
  }
  TbbExecutor executor(threads);
  Retrograde retrograde(endgame, below, executor, signals, listener);
  retrograde.solve();
  const std::uint64_t inconsistent = retrograde.count_inconsistent();
  if (signals.stop) return std::optional<PerSide<TableStatistics>>();
  if (inconsistent > 0) {
    return phrase("{} entries of {} do not follow from their successors, so it was not saved",
                  "{1} 有 {0} 个条目与后继局面不符，所以没有保存", inconsistent, endgame.name());
  }
  const std::span<const std::uint16_t> values = retrograde.values();
  if (const auto fault = replace_file(below.path_of(endgame), TableFile::serialise(endgame, values))) return *fault;
  return std::optional(PerSide<TableStatistics>{statistics_of(values.first(values.size() / 2)),
                                                statistics_of(values.last(values.size() / 2))});
}

}  // namespace chuhe
