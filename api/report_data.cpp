#include "api/report_data.hpp"

#include "api/name_folding.hpp"
#include "core/fen.hpp"
#include "study/game_words.hpp"
#include "study/report/players.hpp"
#include "study/review/remarks.hpp"
#include "study/review/review_json.hpp"
#include "study/review/shown_lines.hpp"
#include "study/review/summary.hpp"
#include "study/review/themes.hpp"

namespace chuhe {
namespace {

Json line_data(const Board& board, std::span<const Move> moves, Notation notation) {
  return {{"moves", line_text(board, moves, Notation::iccs)}, {"text", line_text(board, moves, notation)}};
}

Json mark_data(const PlyReview& ply, int index, const Position& position, Notation notation, Language language) {
  const Critique& critique = *ply.critique;
  const Board& board = position.board();
  Json findings = Json::array();
  for (const Finding& finding : critique.findings) {
    findings.push_back(finding_json(finding, theme_of(finding).in(language)));
  }
  return {{"ply", index},
          {"fen", to_fen(position)},
          {"label", keyword_of(critique.label)},
          {"remark", remark_on(board, ply, notation).in(language)},
          {"findings", std::move(findings)},
          {"bestScore", short_score(critique.best_score).in(language)},
          {"better", line_data(board, critique.better_line, notation)},
          {"refutation", line_data(board.after(ply.move), critique.refutation, notation)}};
}

Json heading_data(const ReportItem& item) {
  return {{"source", item.source}, {"index", item.index}, {"title", item.title}, {"fen", to_fen(item.start)}};
}

Json position_data(const ReportItem& item, Notation notation, Language language) {
  Json json = heading_data(item);
  const Line line = item.best_line.value_or(Line{});
  json["line"] = line_data(item.start.board(), worth_showing(line.moves, line.score), notation);
  json["verdict"] =
      (item.best_line ? describe_score(line, item.start.board()) : Phrase{"The game is over", "棋局已经结束"})
          .in(language);
  return json;
}

Json or_null(std::optional<double> value) { return value ? Json(*value) : Json(); }

Json accuracy_data(const MeanAccuracy& mean) { return {{"accuracy", or_null(mean.value())}, {"moves", mean.moves}}; }

Json share_data(const PlayerStatistics::Share& share, std::string_view name) {
  Json json = accuracy_data(share.accuracy);
  const Results& results = share.results;
  json.update({{"name", name},
               {"games", results.games()},
               {"wins", results.wins},
               {"draws", results.draws},
               {"losses", results.losses}});
  return json;
}

Json player_data(const PlayerStatistics& player, Language language) {
  Json json = share_data(player.overall, player.name);
  for (const char* list : {"seats", "colours", "phases", "openings", "periods", "causes", "themes", "workbook"}) {
    json[list] = Json::array();
  }
  for (const auto& [game, side] : player.games) json["seats"].push_back({{"game", game}, {"side", side}});
  for (const Side side : kSides) json["colours"].push_back(share_data(player.by_colour[side], ""));
  for (const Phase phase : kPhases) json["phases"].push_back(accuracy_data(player.by_phase[phase]));
  for (const auto& [place, share] : player.by_opening) {
    json["openings"].push_back(share_data(share, place.first->code_and_name().in(language)));
    json["openings"].back()["side"] = place.second;
  }
  for (const auto& [period, share] : player.by_period) json["periods"].push_back(share_data(share, period.to_text()));
  for (const Label label : kLabels) json["labels"][keyword_of(label)] = player.labels[label];
  for (const Cause::Kind kind : Cause::kKinds) {
    json["causes"].push_back({{"kind", keyword_of(kind)}, {"count", player.causes[kind]}});
  }
  for (const auto& [name, count] : player.themes) {
    json["themes"].push_back({{"name", name.in(language)}, {"count", count}});
  }
  for (const auto& exercise : player.workbook) {
    json["workbook"].push_back(
        {{"game", exercise.game}, {"ply", exercise.ply}, {"theme", exercise.theme.in(language)}});
  }
  return json;
}

}  // namespace

Json reviewed_game_data(const ReportItem& item, Notation notation, Language language) {
  const Game game = item.game();
  Json points = Json::array();
  Json marks = Json::array();
  Json praise = Json::object();
  std::string scores;
  for (int index = 0; const PlyReview& ply : item.review.plies) {
    points.push_back(std::lround(ply.red_points));
    scores += short_score(ply.score).in(language) +
              (ply.is_book_move ? Phrase{" · book move", " · 谱着"}.in(language) : "") + '|';
    if (ply.critique) marks.push_back(mark_data(ply, index, game.position_at(index), notation, language));
    if (ply.merit) {
      praise[std::to_string(index)] = remark_on(game.position_at(index).board(), ply, notation).in(language);
    }
    ++index;
  }
  const bool judges_both = item.is_subject[Side::red] && item.is_subject[Side::black];
  Json comments = Json::object();
  for (const auto& [ply, comment] : item.comments) comments[std::to_string(ply)] = comment;
  Json json = heading_data(item);
  json.update({{"players", item.players.values},
               {"date", item.shown_date},
               {"isDated", item.date.has_value()},
               {"result", item.result},
               {"isPartlyRead", item.is_partly_read},
               {"opening", item.opening != nullptr ? item.opening->code_and_name().in(language) : ""},
               {"accuracy", {or_null(item.review.accuracy[Side::red]), or_null(item.review.accuracy[Side::black])}},
               {"line", line_data(item.start.board(), game.moves(), notation)},
               {"scores", scores},
               {"points", std::move(points)},
               {"marks", std::move(marks)},
               {"praise", std::move(praise)},
               {"turningPoint", judges_both ? turning_point(game, item.review).value_or(-1) : -1},
               {"summary", judges_both ? summary_of(game, item.review, notation).in(language) : ""},
               {"comments", std::move(comments)}});
  return json;
}

Json report_data(const Report& report, Notation notation, Language language) {
  Json json{{"games", Json::array()},
            {"positions", Json::array()},
            {"players", Json::array()},
            {"notices", report.notices()},
            {"problems", report.problems(language)},
            {"unread", report.unread()},
            {"duplicates", report.duplicates()},
            {"isPersonal", report.is_personal()}};
  if (const auto warning = report.warning_of_mixed_settings()) json["notices"].push_back(warning->in(language));
  json["traditional"] = notation == Notation::traditional;
  for (const Label label : kLabels) {
    json["labels"][keyword_of(label)] = {
        {"name", name_of(label).in(language)}, {"symbol", symbol_of(label)}, {"leastLoss", kLeastLoss[label]}};
  }
  const std::vector<const ReportItem*> games = report.games();
  const std::map<Key, int> copies = report.copies();
  std::string searched;
  for (const ReportItem* game : games) {
    json["games"].push_back(reviewed_game_data(*game, notation, language));
    json["games"].back()["copies"] = game->same_game ? copies.at(*game->same_game) : 1;
    searched.append(game->players[Side::red]).append(game->players[Side::black]).append(game->title);
  }
  for (const ReportItem* item : report.positions()) {
    json["positions"].push_back(position_data(*item, notation, language));
    searched += item->title;
  }
  json["folding"] = folding_for(searched);
  for (const PlayerStatistics& player : player_statistics(games)) {
    json["players"].push_back(player_data(player, language));
  }
  return json;
}

}  // namespace chuhe
