#include "study/store/analysis_store.hpp"

#include "core/fen.hpp"
#include "core/text/words.hpp"
#include "endgames/tablebases.hpp"
#include "platform/own_folder.hpp"
#include "study/game_words.hpp"
#include "study/review/review_json.hpp"
#include "study/review/signature.hpp"

namespace chuhe {
namespace {

Database::Schema store_schema() {
  constexpr std::string_view kVersion1 = R"(
    CREATE TABLE positions (
      fen TEXT, evaluation TEXT, rules TEXT, lines INTEGER,
      depth INTEGER, nodes INTEGER, milliseconds INTEGER, analysis TEXT, saved INTEGER,
      PRIMARY KEY (fen, evaluation, rules, lines)) WITHOUT ROWID;
    CREATE TABLE reviews (
      game TEXT, evaluation TEXT, rules TEXT, limits TEXT, review TEXT, saved INTEGER,
      PRIMARY KEY (game, evaluation, rules, limits));)";
  // Adds the number of threads, which is 0 where it is not known.
  constexpr std::string_view kVersion2 = R"(
    ALTER TABLE positions RENAME TO old_positions;
    CREATE TABLE positions (
      fen TEXT, evaluation TEXT, rules TEXT, lines INTEGER,
      depth INTEGER, nodes INTEGER, milliseconds INTEGER, analysis TEXT, saved INTEGER, threads INTEGER,
      PRIMARY KEY (fen, evaluation, rules, lines, threads)) WITHOUT ROWID;
    INSERT INTO positions SELECT *, 0 FROM old_positions;
    DROP TABLE old_positions;)";
  return {.kind = {"a store of chuhe's analysis", "chuhe 的分析库"},
          .application_id = 0x43485354,
          .steps = {kVersion1, kVersion2},
          .waits_for_disk = false};
}

// A search that is no deeper may still have been longer, and must then answer for that length too.
constexpr std::string_view kKeepDeepest = R"(
  ON CONFLICT DO UPDATE SET
    analysis = iif(excluded.depth > depth OR (excluded.depth = depth AND excluded.nodes > nodes), excluded.analysis, analysis),
    depth = max(depth, excluded.depth), nodes = max(nodes, excluded.nodes),
    milliseconds = max(milliseconds, excluded.milliseconds), saved = excluded.saved
  WHERE excluded.depth > depth OR excluded.nodes > nodes OR excluded.milliseconds > milliseconds)";

// Without the move number, which changes nothing.
std::string position_key(const Position& position) {
  const std::string fen = to_fen(position);
  return fen.substr(0, fen.rfind(' '));
}

// Tablebases change the answers, as the rules do. `first_ply` is the first position that is searched.
std::string conditions_of(const SearchRequest& request, int first_ply) {
  const std::string tables =
      tablebases_of(request) != nullptr ? tablebases_of(request)->name_within_reach(request.game, first_ply) : "";
  return to_text(request.rules) + (tables.empty() ? "" : ", " + tables);
}

// What was found without a damaged table must not outlive its repair.
bool has_met_damaged_table(const SearchRequest& request) {
  return tablebases_of(request) != nullptr && !tablebases_of(request)->faults().empty();
}

std::string review_method_of(const SearchRequest& request) {
  return fmt::format("{}, review {:08x}", to_text(request.limits), kReviewSignature);
}

std::string game_key(const Game& game) {
  return to_fen(game.start()) + " moves " + line_text(game.start().board(), game.moves(), Notation::iccs);
}

// Once a position has come twice since the last capture, the repetition rules bear on the search's very first moves.
bool is_about_position_alone(const SearchRequest& request) {
  return !request.game.has_repeated() && request.candidates.empty();
}

std::optional<Analysis> analysis_of_json(const std::string& text, const Board& board) try {
  const Json json = Json::parse(text);
  Analysis analysis{.nodes = json.at("nodes")};
  for (const Json& line : json.at("lines")) {
    const Score score = score_of_json(line.at("score")).flipped_for(board.side_to_move());
    const Bound bound = !line.contains("bound")                                             ? Bound::exact
                        : (line["bound"] == "lower") == (board.side_to_move() == Side::red) ? Bound::lower
                                                                                            : Bound::upper;
    analysis.lines.push_back({line_of_json(line.at("pv"), board), score, bound, line.at("depth")});
    if (analysis.lines.back().moves.empty()) return std::nullopt;
  }
  return analysis.lines.empty() ? std::nullopt : std::optional(analysis);
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

std::string AnalysisStore::usual_path() { return path_text(own_folder(FolderKind::data) / "analysis.db"); }

AnalysisStore::AnalysisStore(const std::string& path, Database::IfMissing if_missing)
    : database_(path, store_schema(), if_missing) {}

std::optional<Analysis> AnalysisStore::find(const SearchRequest& request, const std::string& evaluation, int threads) {
  if (!is_about_position_alone(request)) return std::nullopt;
  const Limits& limits = request.limits;
  const Position& position = request.game.position();
  const std::lock_guard lock(mutex_);
  // More threads get further in the same time, but less far with the same nodes.
  auto rows = database_.query(
      "SELECT analysis FROM positions WHERE fen = ?1 AND evaluation = ?2 AND rules = ?3 AND lines = ?4 AND "
      "(depth >= ?5 OR (nodes >= ?6 AND threads <= ?8) OR (milliseconds >= ?7 AND threads >= ?8)) "
      "ORDER BY depth DESC, threads",
      {position_key(position), evaluation, conditions_of(request, request.game.plies()), request.lines,
       limits.depth.value_or(INT32_MAX), static_cast<std::int64_t>(limits.nodes.value_or(INT64_MAX)),
       limits.time.value_or(Milliseconds::max()).count(), threads});
  return rows.next() ? analysis_of_json(rows.text(0), position.board()) : std::nullopt;
}

void AnalysisStore::save(const SearchRequest& request, const std::string& evaluation, int threads,
                         const Analysis& analysis, bool was_stopped) {
  const auto may_rest_on_history = [&request](const Line& line) {
    return line.score.is_by_rule() || (line.score == Score::draw() && request.game.plies() > 0);
  };
  const bool has_history = request.game.plies() > 0;
  if (analysis.lines.empty() || has_met_damaged_table(request) || !is_about_position_alone(request) ||
      (has_history && std::any_of(analysis.lines.begin(), analysis.lines.end(), may_rest_on_history))) {
    return;
  }
  // A search that ends early, as on finding a mate, has still done all that its one limit asks.
  const Limits& asked = request.limits;
  const bool has_one_limit = (asked.depth ? 1 : 0) + (asked.nodes ? 1 : 0) + (asked.time ? 1 : 0) == 1;
  const Limits reached = has_one_limit && !was_stopped ? asked : Limits{};
  const std::string json =
      analysis_json(Game(request.game.position()), request.rules, analysis, Language::english).dump();
  const std::lock_guard lock(mutex_);
  database_.execute(
      "INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?, unixepoch(), ?)" + std::string(kKeepDeepest),
      {position_key(request.game.position()), evaluation, conditions_of(request, request.game.plies()), request.lines,
       std::max(analysis.depth(), reached.depth.value_or(0)),
       static_cast<std::int64_t>(std::max(analysis.nodes, reached.nodes.value_or(0))),
       std::max<std::int64_t>(std::llround(1000 * analysis.seconds), reached.time.value_or(Milliseconds()).count()),
       json, threads});
}

std::optional<GameReview> AnalysisStore::find_review(const SearchRequest& request, const std::string& evaluation) {
  const std::lock_guard lock(mutex_);
  auto rows =
      database_.query("SELECT review FROM reviews WHERE game = ? AND evaluation = ? AND rules = ? AND limits = ?",
                      {game_key(request.game), evaluation, conditions_of(request, 0), review_method_of(request)});
  return rows.next() ? review_of_json(Json::parse(rows.text(0), nullptr, false), request.game) : std::nullopt;
}

void AnalysisStore::save_review(const SearchRequest& request, const std::string& evaluation, const GameReview& review) {
  if (has_met_damaged_table(request)) return;
  const std::lock_guard lock(mutex_);
  database_.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, unixepoch())",
                    {game_key(request.game), evaluation, conditions_of(request, 0), review_method_of(request),
                     review_json(review).dump()});
}

Json AnalysisStore::Statistics::to_json() const {
  return {{"evaluation", evaluation},
          {"rules", rules},
          {"positions", positions},
          {"deepest", deepest},
          {"reviews", reviews}};
}

std::vector<AnalysisStore::Statistics> AnalysisStore::statistics() {
  const std::lock_guard lock(mutex_);
  std::vector<Statistics> statistics;
  for (auto rows = database_.query(R"(
         SELECT evaluation, rules, count(depth), max(depth), count(*) - count(depth) FROM (
           SELECT evaluation, rules, depth FROM positions UNION ALL SELECT evaluation, rules, NULL FROM reviews)
         GROUP BY 1, 2 ORDER BY 1, 2)");
       rows.next();) {
    statistics.push_back({rows.text(0), rows.text(1), rows.number(2), rows.number(3), rows.number(4)});
  }
  return statistics;
}

std::int64_t AnalysisStore::merge(const std::string& other_path) {
  const Database checked(other_path, store_schema(), Database::IfMissing::refuse);
  const std::lock_guard lock(mutex_);
  database_.execute("ATTACH ? AS other", {checked.uri()});
  const std::int64_t positions =
      database_.execute(fmt::format("INSERT INTO positions SELECT {} FROM other.positions WHERE true {}",
                                    checked.version() == 1 ? "*, 0" : "*", kKeepDeepest));
  const std::int64_t reviews = database_.execute("INSERT OR IGNORE INTO reviews SELECT * FROM other.reviews");
  database_.execute("DETACH other");
  return positions + reviews;
}

std::int64_t AnalysisStore::prune(const Pruning& pruning) {
  constexpr std::string_view kStale =
      "(?1 >= 0 AND saved < unixepoch() - 86400 * ?1) OR (?2 != '' AND evaluation != ?2)";
  const std::string kept = pruning.keep_only_evaluation.value_or("");
  const int days = pruning.older_than_days.value_or(-1);
  const std::lock_guard lock(mutex_);
  const std::int64_t positions = database_.execute(fmt::format("DELETE FROM positions WHERE {} OR depth < ?3", kStale),
                                                   {days, kept, pruning.below_depth});
  const std::int64_t reviews = database_.execute(fmt::format("DELETE FROM reviews WHERE {}", kStale), {days, kept});
  database_.execute("VACUUM");
  return positions + reviews;
}

void AnalysisStore::for_each_entry(const std::function<void(const Json&)>& visit) {
  const std::lock_guard lock(mutex_);
  for (auto rows = database_.query("SELECT evaluation, rules, analysis, NULL, NULL FROM positions UNION ALL "
                                   "SELECT evaluation, rules, review, game, limits FROM reviews");
       rows.next();) {
    Json entry{{"format_version", kItemFormatVersion}, {"evaluation", rows.text(0)}, {"rules", rows.text(1)}};
    if (const std::string game = rows.text(3); !game.empty()) {
      const std::size_t keyword = game.find(" moves ");
      entry["limits"] = rows.text(4);
      entry["fen"] = game.substr(0, keyword);
      entry["moves"] = split_words(std::string_view(game).substr(std::min(keyword + 7, game.size())));
    }
    if (const Json content = Json::parse(rows.text(2), nullptr, false); content.is_object()) entry.update(content);
    visit(entry);
  }
}

}  // namespace chuhe
