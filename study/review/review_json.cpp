#include "study/review/review_json.hpp"

#include "core/notation/write_move.hpp"
#include "core/text/keywords.hpp"
#include "core/text/names.hpp"
#include "eval/win_model.hpp"
#include "study/review/critique.hpp"
#include "study/review/remarks.hpp"
#include "study/review/summary.hpp"

namespace chuhe {
namespace {

Json ply_json(const PlyReview& ply) {
  Json json{{"move", to_iccs(ply.move)}, {"score", score_json(ply.score)},
            {"points", ply.red_points},  {"best", to_iccs(ply.best)},
            {"loss", ply.loss},          {"label", ply.critique ? Json(keyword_of(ply.critique->label)) : Json()}};
  if (ply.is_book_move) json["book"] = true;
  if (ply.merit) json["merit"] = keyword_of(*ply.merit);
  if (!ply.critique) return json;
  const Critique& critique = *ply.critique;
  json["cause"] = keyword_of(critique.cause.kind);
  if (critique.cause.piece) json["piece"] = std::string{fen_letter(critique.cause.piece)};
  if (critique.cause.theory != Cause::Theory::unchanged) json["tablebase"] = keyword_of(critique.cause.theory);
  json["best_score"] = score_json(critique.best_score);
  json["better_line"] = moves_json(critique.better_line);
  json["refutation"] = moves_json(critique.refutation);
  return json;
}

auto value_of_keyword(const auto& values, const std::string& keyword) { return from_keyword(values, keyword).value(); }

PlyReview ply_of_json(const Json& json, const Board& board, Move move) {
  if (json.at("move") != to_iccs(move)) throw std::invalid_argument("a review of another game");
  PlyReview ply{move, score_of_json(json.at("score")), move_of_json(json.at("best"), board), json.at("loss")};
  ply.is_book_move = json.value("book", false);
  ply.red_points = json.value("points", to_one_decimal(expected_points(ply.score)));
  if (json.contains("merit")) ply.merit = value_of_keyword(kMerits, json["merit"]);
  if (json.at("label").is_null()) return ply;
  Cause cause{value_of_keyword(Cause::kKinds, json.value("cause", "positional"))};
  if (const std::string letter = json.value("piece", ""); !letter.empty()) {
    cause.piece = Piece(letter[0] < 'a' ? Side::red : Side::black, piece_type_of_letter(letter[0]).value());
  }
  using enum Cause::Theory;
  cause.theory =
      value_of_keyword(std::array{unchanged, throws_away_win, throws_away_draw}, json.value("tablebase", "unchanged"));
  ply.critique = {value_of_keyword(kLabels, json.at("label")),
                  score_of_json(json.value("best_score", json.at("score"))),
                  line_of_json(json.value("better_line", Json::array({json.at("best")})), board),
                  line_of_json(json.value("refutation", Json::array()), board.after(move)), cause};
  return ply;
}

}  // namespace

Json review_json(const GameReview& review) {
  Json plies = Json::array();
  for (const PlyReview& ply : review.plies) plies.push_back(ply_json(ply));
  const auto accuracy_of = [&](Side side) { return review.accuracy[side] ? Json(*review.accuracy[side]) : Json(); };
  return {{"plies", std::move(plies)},
          {"accuracy", {{"red", accuracy_of(Side::red)}, {"black", accuracy_of(Side::black)}}}};
}

Json finding_json(const Finding& finding, const std::string& text) {
  Json points = Json::array();
  for (const Square point : finding.sighting.points) points.push_back(name_of(point));
  return {{"motif", keyword_of(finding.sighting.motif)},
          {"line", finding.is_missed ? "better_line" : "refutation"},
          {"ply", finding.ply_in_shown_line()},
          {"points", std::move(points)},
          {"text", text}};
}

Json worded_ply_json(const Board& board, const PlyReview& ply, Notation notation, Language language) {
  Json json = ply_json(ply);
  if (ply.critique || ply.merit) json["remark"] = remark_on(board, ply, notation).in(language);
  if (!ply.critique) return json;
  json["findings"] = Json::array();
  for (const Finding& finding : ply.critique->findings) {
    json["findings"].push_back(finding_json(finding, remark_on(board, ply, {&finding, 1}, notation).in(language)));
  }
  return json;
}

Json worded_review_json(const Game& game, const GameReview& review, Notation notation, Language language) {
  Json json = review_json(review);
  for (int index = 0; const PlyReview& ply : review.plies) {
    if (ply.critique || ply.merit) {
      json["plies"][index] = worded_ply_json(game.position_at(index).board(), ply, notation, language);
    }
    ++index;
  }
  const auto turn = turning_point(game, review);
  json["turning_point"] = turn ? Json(*turn + 1) : Json();
  json["summary"] = summary_of(game, review, notation).in(language);
  return json;
}

std::optional<GameReview> review_of_json(const Json& json, const Game& game) try {
  GameReview review;
  if (std::ssize(json.at("plies")) != game.plies()) return std::nullopt;
  for (int ply = 0; ply < game.plies(); ++ply) {
    PlyReview read = ply_of_json(json["plies"].at(ply), game.position_at(ply).board(), game.moves()[ply]);
    if (read.critique) read.critique->findings = findings_of(two_lines_of(game, ply, read));
    review.plies.push_back(std::move(read));
  }
  for (const Side side : kSides) {
    const Json& accuracy = json.at("accuracy").at(keyword_of(side));
    if (!accuracy.is_null()) review.accuracy[side] = accuracy.get<double>();
  }
  return review;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace chuhe
