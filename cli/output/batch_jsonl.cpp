#include "cli/output/batch_formats.hpp"
#include "cli/output/json.hpp"
#include "core/fen.hpp"

namespace chuhe {
namespace {

Json game_json(const Record& record) {
  Json tags = Json::object();
  for (const auto& [name, value] : record.tags.all()) tags[name] = value;
  return {{"tags", std::move(tags)},
          {"fen", to_fen(record.game.start())},
          {"moves", moves_json(record.game.moves())},
          {"final_fen", to_fen(record.game.position())},
          {"result", record.result}};
}

Json review_json(const GameReview& review) {
  Json plies = Json::array();
  for (const PlyReview& ply : review.plies) {
    plies.push_back({{"move", to_iccs(ply.move)},
                     {"score", score_json(ply.score)},
                     {"best", to_iccs(ply.best)},
                     {"loss", ply.loss},
                     {"label", ply.label ? Json(keyword_of(*ply.label)) : Json()}});
  }
  const auto accuracy_of = [&](Side side) { return review.accuracy[side] ? Json(*review.accuracy[side]) : Json(); };
  return {{"plies", std::move(plies)},
          {"accuracy", {{"red", accuracy_of(Side::red)}, {"black", accuracy_of(Side::black)}}}};
}

}  // namespace

std::string to_jsonl(const BatchItem& item, const BatchStyle& style) {
  const Record& record = item.record;
  Json json{{"format_version", kBatchFormatVersion}, {"source", record.source}, {"index", record.index}};
  if (record.error) {
    json["error"] = style.console.say(describe(record, *record.error));
    json["line"] = record.error->line;
    if (record.kind == Record::Kind::game) json["read_so_far"] = game_json(record);
  } else if (item.review) {
    json.update(game_json(record));
    json.update(review_json(*item.review));
  } else {
    json.update(analysis_json(record.game, style.rules, *item.analysis, style.console.language()));
  }
  for (const Problem& warning : record.warnings) {
    json["warnings"].push_back(style.console.say(describe(record, warning)));
  }
  return to_line(json);
}

}  // namespace chuhe
