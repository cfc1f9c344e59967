#include "study/report/report.hpp"

#include "core/text/words.hpp"
#include "eval/material.hpp"
#include "platform/hash.hpp"
#include "study/review/review_json.hpp"

namespace chuhe {
namespace {

ReportItem item_of(const Record& record, std::string source, int index) {
  ReportItem item{std::move(source),
                  index,
                  record.tags,
                  {std::string(record.player(Side::red)), std::string(record.player(Side::black))},
                  parse_date(record.tags.find("Date").value_or("")),
                  record.result,
                  opening_of(record.game),
                  record.game.start()};
  for (int ply = 0; const int node : record.tree.line_from(kRoot)) {
    if (!record.tree[node].remark.comment.empty()) item.comments[ply] = record.tree[node].remark.comment;
    ++ply;
  }
  return item;
}

// A report is handed out, so it must not show the folders of whoever made it.
std::string shown_source(const Json& json) {
  const Path source = json.value("source", "");
  return json.value("short_source", path_text(source.is_absolute() ? source.filename() : source));
}

// Version 0.1.0 did not record them.
std::string settings_in(const Json& json) {
  if (!json.contains("engine")) return "chuhe 0.1.0";
  return fmt::format("{} {}", json["engine"].dump(), json.value("rules", ""));
}

}  // namespace

Phase phase_of_game(const Position& position) {
  constexpr int kOpeningMoves = 12;
  // No more than a chariot and one other major piece a side.
  if (phase_of(position.board()) <= 6) return Phase::endgame;
  const bool is_fresh = position.move_number() <= kOpeningMoves && phase_of(position.board()) >= 12;
  return is_fresh ? Phase::opening : Phase::middlegame;
}

Game ReportItem::game() const {
  Game game(start);
  for (const PlyReview& ply : review.plies) game.play(ply.move);
  return game;
}

std::optional<Phrase> Report::add(const Json& json) try {
  const Record record = record_of_json(json, 0);
  const bool is_refused = record.status() == Record::Status::refused;
  if (!is_refused && filter_.test(record) != GameFilter::Fit::passes) return std::nullopt;
  const std::string source = json.value("source", "");
  const Place place{source, json.value("index", 0),
                    key_of_moves(record.game) + hash_of(json.value("tags", Json()).dump())};
  ReportItem item = item_of(record, shown_source(json), std::get<1>(place));
  item.same_game = same_game_key(record, sameness_);
  if (json.contains("plies")) {
    auto review = record.error ? std::nullopt : review_of_json(json, record.game);
    if (!review) return Phrase{"the review does not fit its game", "复盘结果与棋局不符"};
    item.review = std::move(*review);
    games_.insert_or_assign(place, std::move(item));
  } else if (json.contains("lines") && !record.error) {
    if (const Json& lines = json["lines"]; !lines.empty()) {
      const Score score = score_of_json(lines.at(0).at("score")).flipped_for(item.start.side_to_move());
      item.best_line = {line_of_json(lines[0].at("pv"), item.start.board()), score, Bound::exact, json.at("depth")};
    }
    positions_.insert_or_assign(place, std::move(item));
  } else if (!json.contains("error")) {
    return Phrase{"it holds no review; make the file with chuhe batch --format jsonl",
                  "它没有复盘结果；请用 chuhe batch --format jsonl 生成文件"};
  }
  std::vector<std::string> problems = json.value("warnings", std::vector<std::string>());
  if (json.contains("error")) problems.insert(problems.begin(), json["error"].get<std::string>());
  for (std::string& problem : problems) {
    if (!source.empty()) problem = replaced(problem, source, shown_source(json));
  }
  if (!problems.empty()) problems_[place] = std::move(problems);
  if (json.contains("plies") || json.contains("lines")) settings_.insert(settings_in(json));
  return std::nullopt;
} catch (const std::exception&) {
  return Phrase{"a field is missing or of the wrong type", "缺少字段，或字段的类型不对"};
}

std::vector<std::string> Report::problems() const {
  std::vector<std::string> all = notices_;
  for (const auto& entry : problems_) all.insert(all.end(), entry.second.begin(), entry.second.end());
  return all;
}

std::vector<const ReportItem*> Report::listed(const std::map<Place, ReportItem>& items) {
  std::vector<const ReportItem*> list;
  std::set<Key> seen;
  for (const auto& [place, item] : items) {
    if (!item.same_game || seen.insert(*item.same_game).second) list.push_back(&item);
  }
  return list;
}

}  // namespace chuhe
