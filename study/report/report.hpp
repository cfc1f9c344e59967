#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "records/date.hpp"
#include "study/book/opening_names.hpp"
#include "study/json.hpp"
#include "study/review/review.hpp"

namespace chuhe {

enum class Phase : std::uint8_t { opening, middlegame, ending };
inline constexpr std::array kPhases{Phase::opening, Phase::middlegame, Phase::ending};
Phase phase_of_game(const Position& position);

// A reviewed game or an analysed position, without the boards between its moves.
struct ReportItem {
  std::string source;
  int index = 0;
  Tags tags;
  PerSide<std::string> players;
  std::optional<Date> date;
  std::string result;
  const Opening* opening = nullptr;
  Position start;
  GameReview review;
  std::map<int, std::string> comments;  // the author's, by ply
  std::optional<Line> best_line;        // of a position

  Game game() const;
};

// The items of one or more batches. They are kept in the order of their sources, so shards may come in any order, and
// one that is given twice counts once.
class Report {
 public:
  // Fails if the item is not one that batch wrote.
  std::optional<Phrase> add(const Json& json);

  std::vector<const ReportItem*> games() const { return listed(games_); }
  std::vector<const ReportItem*> positions() const { return listed(positions_); }
  // The errors and warnings, as they were worded.
  std::vector<std::string> problems() const;

 private:
  using Place = std::tuple<std::string, int, Key>;
  static std::vector<const ReportItem*> listed(const std::map<Place, ReportItem>& items);

  std::map<Place, ReportItem> games_;
  std::map<Place, ReportItem> positions_;
  std::map<Place, std::vector<std::string>> problems_;
};

}  // namespace chuhe
