#include "study/report/players_csv.hpp"

#include "study/csv_cell.hpp"
#include "study/report/players.hpp"

namespace chuhe {
namespace {

using NamedCells = std::vector<std::pair<std::string, std::string>>;

void add_cells(NamedCells& cells, const std::string& prefix, const MeanAccuracy& mean) {
  cells.emplace_back(prefix + "accuracy", mean.value() ? fmt::format("{:.1f}", *mean.value()) : "");
  cells.emplace_back(prefix + "moves", std::to_string(mean.moves));
}

void add_cells(NamedCells& cells, const std::string& prefix, const PlayerStatistics::Share& share) {
  const Results& results = share.results;
  for (const auto& [name, count] : {std::pair{"games", results.games()},
                                    {"wins", results.wins},
                                    {"draws", results.draws},
                                    {"losses", results.losses}}) {
    cells.emplace_back(prefix + name, std::to_string(count));
  }
  add_cells(cells, prefix, share.accuracy);
}

NamedCells cells_of(const PlayerStatistics& player, Language language) {
  constexpr KeyedArray<Phase, const char*, 3> kPrefixes{"opening_", "middlegame_", "ending_"};
  NamedCells cells{{"player", player.name}};
  add_cells(cells, "", player.overall);
  for (const Side side : kSides) add_cells(cells, side == Side::red ? "red_" : "black_", player.by_colour[side]);
  for (const Phase phase : kPhases) add_cells(cells, kPrefixes[phase], player.by_phase[phase]);
  for (const Label label : kLabels) cells.emplace_back(keyword_of(label), std::to_string(player.labels[label]));
  for (const Cause::Kind kind : Cause::kKinds) {
    cells.emplace_back(keyword_of(kind), std::to_string(player.causes[kind]));
  }
  cells.emplace_back("format_version", std::to_string(kItemFormatVersion));
  std::string themes;
  for (const auto& [name, count] : player.themes) {
    themes += fmt::format("{}{}: {}", themes.empty() ? "" : "; ", name.in(language), count);
  }
  cells.emplace_back("findings", themes);
  return cells;
}

}  // namespace

std::string players_csv(const Report& report, char separator, Language language) {
  std::string text;
  const auto add_row = [&text, separator](const NamedCells& cells, auto part) {
    for (const auto& cell : cells) {
      text += text_cell(cell.*part, separator) + (&cell == &cells.back() ? '\n' : separator);
    }
  };
  add_row(cells_of({}, language), &NamedCells::value_type::first);
  for (const PlayerStatistics& player : player_statistics(report.games())) {
    add_row(cells_of(player, language), &NamedCells::value_type::second);
  }
  return text;
}

}  // namespace chuhe
