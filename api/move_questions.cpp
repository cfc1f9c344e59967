// What the opponent threatens, and what is wrong with a move.

#include "api/routes.hpp"
#include "core/notation/move_list.hpp"
#include "core/text/names.hpp"
#include "study/review/critique.hpp"
#include "study/review/remarks.hpp"
#include "study/review/review_json.hpp"
#include "study/review/threat.hpp"

namespace chuhe::api {
namespace {

// The review's code asks an Engine, and these questions should profit by the analysis that has just been made.
class PooledEngine final : public Engine {
 public:
  explicit PooledEngine(SearcherPool& pool) : pool_(pool) {}

  std::string name() const override { return "chuhe"; }
  std::optional<EngineFault> new_game() override { return std::nullopt; }
  Result<Analysis, EngineFault> analyse(const SearchRequest& request, const Signals& signals) override {
    return pool_.search(request, false, signals, {});
  }

 private:
  SearcherPool& pool_;
};

// For lengthening a line, which takes several searches.
const Limits kBriefLimits{.nodes = 20'000};

template <class Value>
Value or_refuse(Result<Value, EngineFault> result) {
  if (!result) throw Refusal{Refusal::Kind::unavailable, result.error().message};
  return std::move(*result);
}

// That of the analysis, unless it was of some moves only.
Line best_of_all(Engine& engine, SearchRequest search, const Analysis& analysis, const Signals& signals) {
  if (std::exchange(search.candidates, {}).empty()) return analysis.lines.front();
  search.lines = 1;
  return or_refuse(analyse_for_score(engine, search, signals)).lines.front();
}

Json answer_line_json(const Board& board, std::span<const Move> line, Score red_score, const Request& request) {
  return {{"move", to_iccs(line.front())},
          {"score", score_json(red_score)},
          {"pv", moves_json(line)},
          {"san", write_line(board, line, request.notation())},
          {"findings", Json::array()}};
}

// Of a move that has earned no label.
Phrase acquittal(const Board& board, const Comparison& comparison, Notation notation) {
  constexpr int kClearGap = 150;
  const auto& [best, own] = comparison;
  const std::string played = write_move(board, own.moves.front(), notation);
  const std::string better = write_move(board, best.moves.front(), notation);
  if (own.score >= best.score) {
    return phrase("Nothing is wrong with {}: no move is better.", "{}没有问题，是正着。", played);
  }
  if (own.score.is_win()) {
    return phrase("{} still wins, but {} is quicker.", "{}也能取胜，但{}更快。", played, better);
  }
  if (best.score - own.score >= kClearGap) {
    return phrase("{} hardly changes the result, but {} is clearly better.", "{}对胜负影响不大，但明显不如{}。", played,
                  better);
  }
  return phrase("Nothing is wrong with {}, though chuhe prefers {}.", "{}没有问题，chuhe 略倾向于{}。", played, better);
}

}  // namespace

std::optional<Move> questioned_move(const Request& request, const Board& board) {
  if (!request.has("why")) return std::nullopt;
  const auto moves = parse_alternatives(board, request.words("why"));
  if (!moves) throw Refusal{phrase("why: {}", "why：{}", moves.error())};
  if (moves->size() != 1) throw Refusal{{"why takes one move", "why 只接受一步棋"}};
  return moves->front();
}

Json threat_json(Context& context, const SearchRequest& search, const Analysis& analysis, const Request& request,
                 const Signals& signals) {
  PooledEngine engine(context.searchers);
  const Score standing = best_of_all(engine, search, analysis, signals).score;
  const std::optional<Threat> threat = or_refuse(find_threat(engine, search, standing, kBriefLimits, signals));
  if (!threat) return nullptr;
  const Board& board = search.game.position().board();
  Board passed = board;
  passed.pass();
  Json json = answer_line_json(passed, std::span(threat->line).subspan(1), threat->score, request);
  const Phrase side = name_of(passed.side_to_move());
  const std::string move = json["san"][0];
  json["serious"] = threat->is_serious;
  json["text"] = request.say(threat->is_serious ? phrase("{} threatens {}.", "{}伏有{}的手段。", side, move)
                                                : phrase("{} has no serious threat.", "{}目前没有严重的威胁。", side));
  for (const Finding& finding : threat->findings) {
    json["text"] = request.say(remark_on_threat(board, threat->line, finding, request.notation()));
    json["findings"].push_back(finding_json(finding, json["text"]));
  }
  return json;
}

Json why_json(Context& context, SearchRequest search, const Analysis& analysis, Move move, const Request& request,
              const Signals& signals) {
  PooledEngine engine(context.searchers);
  const Line best = best_of_all(engine, search, analysis, signals);
  search.lines = 1;
  const Comparison comparison = or_refuse(compare_with(engine, search, best, move, signals));
  search.limits = kBriefLimits;
  const PlyReview review = or_refuse(review_of_move(engine, search, comparison, signals));
  const Board& board = search.game.position().board();
  Json json = worded_ply_json(board, review, request.notation(), request.language());
  const Json findings = json.value("findings", Json::array());
  json.update(answer_line_json(board, review.critique ? review.played_line() : comparison.played.moves,
                               comparison.played.score.flipped_for(board.side_to_move()), request));
  json["findings"] = findings;
  json["text"] = request.say(review.critique ? remark_on(board, review, request.notation())
                                             : acquittal(board, comparison, request.notation()));
  json.erase("remark");
  return json;
}

}  // namespace chuhe::api
