#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "database/filters.hpp"
#include "database/openings/opening_names.hpp"
#include "database/same_game.hpp"
#include "records/date.hpp"
#include "study/json.hpp"
#include "study/review/review.hpp"

namespace chuhe {

enum class Phase : std::uint8_t { opening, middlegame, endgame };
inline constexpr std::array kPhases{Phase::opening, Phase::middlegame, Phase::endgame};
Phase phase_of_game(const Position& position);

// A reviewed game or an analysed position, without the boards between its moves.
struct ReportItem {
  enum class Kind : std::uint8_t { game, position, unread };

  std::string source;  // a file's name, without its folders
  int index = 0;
  std::string title;
  PerSide<std::string> players;
  std::optional<Date> date;
  std::string result;
  const Opening* opening = nullptr;
  Position start;
  GameReview review;
  std::map<int, std::string> comments;  // the author's, by ply
  std::optional<Line> best_line;        // of a position
  Kind kind = Kind::game;
  PerSide<PlayerIdentity> identities;
  PerSide<bool> is_subject{true, true};  // whether the report may say anything of that side but its name and moves
  bool is_partly_read = false;
  std::vector<Phrase> problems;  // its error and warnings
  std::optional<Key> same_game;
  std::optional<Key> same_moves;
  std::string shown_date;
  std::string settings;  // how it was analysed

  Game game() const;
};

// The items of one or more batches. One that is given twice counts once, and so does a game that was saved twice: the
// same moves, players and date. If the filters name players, the report is personal: it holds nothing of anybody else.
class Report {
 public:
  explicit Report(const Filters& filters = {});

  // Fails if the item is not one that batch wrote. One that the filters turn away is no fault.
  std::optional<Phrase> add(const Json& json);
  // Something that the reader must know about the whole. It must name no file and no player.
  void add_notice(std::string text) { notices_.push_back(std::move(text)); }
  // The personal report of those of this one's subjects that `is_wanted` takes.
  Report about(const std::function<bool(const PlayerIdentity&)>& is_wanted) const;

  // By date, and the undated last; then by file, with 2 before 10. So shards may come in any order.
  std::vector<const ReportItem*> games() const { return listed(ReportItem::Kind::game); }
  std::vector<const ReportItem*> positions() const { return listed(ReportItem::Kind::position); }
  std::size_t unread() const { return listed(ReportItem::Kind::unread).size(); }
  std::size_t duplicates() const { return items_.size() - games().size() - positions().size() - unread(); }
  // Those that batch counts as duplicates too, but that are of other players or another day.
  std::size_t duplicates_kept() const;
  // For each item that may have been saved more than once, how often it was.
  std::map<Key, int> copies() const;
  bool is_personal() const { return is_personal_; }
  const std::vector<std::string>& notices() const { return notices_; }
  std::vector<std::string> problems(Language language) const;
  // Each different way in which the items were analysed.
  const std::set<std::string>& settings() const { return settings_; }
  std::optional<Phrase> warning_of_mixed_settings() const;
  const GameFilter& filter() const { return filter_; }

 private:
  using Place = std::tuple<std::string, int, Key>;
  void keep(const Place& place, ReportItem item);
  std::vector<const ReportItem*> listed(ReportItem::Kind kind) const;

  GameFilter filter_;
  Sameness sameness_;
  bool is_personal_;
  std::map<Place, ReportItem> items_;
  std::vector<std::string> notices_;
  std::set<std::string> settings_;
};

}  // namespace chuhe
