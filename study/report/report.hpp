#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "records/date.hpp"
#include "records/filters.hpp"
#include "records/same_game.hpp"
#include "study/book/opening_names.hpp"
#include "study/json.hpp"
#include "study/review/review.hpp"

namespace chuhe {

enum class Phase : std::uint8_t { opening, middlegame, endgame };
inline constexpr std::array kPhases{Phase::opening, Phase::middlegame, Phase::endgame};
Phase phase_of_game(const Position& position);

// A reviewed game or an analysed position, without the boards between its moves.
struct ReportItem {
  std::string source;  // without the folders above the one that was named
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
  std::optional<Key> same_game;

  Game game() const;
};

// The items of one or more batches. They are kept in the order of their sources, so shards may come in any order. One
// that is given twice counts once, and so does a game that was saved twice: the same moves, players and date.
class Report {
 public:
  explicit Report(const Filters& filters = {})
      : filter_(filters), sameness_(filters.drops_duplicates ? Sameness::moves : Sameness::players_and_date) {}

  // Fails if the item is not one that batch wrote. One that the filters turn away is no fault.
  std::optional<Phrase> add(const Json& json);
  // Something that the reader must know about the whole.
  void add_notice(std::string text) { notices_.push_back(std::move(text)); }

  std::vector<const ReportItem*> games() const { return listed(games_); }
  std::vector<const ReportItem*> positions() const { return listed(positions_); }
  std::size_t duplicates() const { return games_.size() + positions_.size() - games().size() - positions().size(); }
  // The notices, and the errors and warnings as they were worded.
  std::vector<std::string> problems() const;
  // Each different way in which the items were analysed.
  const std::set<std::string>& settings() const { return settings_; }
  const GameFilter& filter() const { return filter_; }

 private:
  using Place = std::tuple<std::string, int, Key>;
  static std::vector<const ReportItem*> listed(const std::map<Place, ReportItem>& items);

  GameFilter filter_;
  Sameness sameness_;
  std::map<Place, ReportItem> games_;
  std::map<Place, ReportItem> positions_;
  std::map<Place, std::vector<std::string>> problems_;
  std::vector<std::string> notices_;
  std::set<std::string> settings_;
};

}  // namespace chuhe
