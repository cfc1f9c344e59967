#pragma once

#include <functional>
#include <span>

#include "endgames/tablebases.hpp"
#include "platform/signals.hpp"

namespace chuhe {

// Those that practical play meets most, of the ones that build in a few minutes. See docs/tablebases.md.
std::vector<Endgame> common_endgames();

// The tables that must be made for `wanted`, in order: those that are missing from the folder, or damaged.
Result<std::vector<Endgame>> tables_to_build(std::span<const Endgame> wanted, const Path& folder);

struct BuildCost {
  double positions = 0;
  double memory_megabytes = 0;
  double disk_megabytes = 0;  // at most
};
BuildCost cost_of_building(std::span<const Endgame> endgames);

// Of the legal positions, by the side to move.
struct TableStatistics {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  std::uint64_t unknown = 0;
  std::uint64_t by_rule = 0;  // of the wins and losses
  int longest_mate = 0;       // in plies
};

// Solves one table, verifies every entry, and only then saves it. Empty if it was stopped.
Result<std::optional<PerSide<TableStatistics>>> build_table(const Endgame& endgame, const Path& folder, int threads,
                                                            const Signals& signals,
                                                            const std::function<void(double)>& listener = {});

}  // namespace chuhe
