#include "study/report/report.hpp"

#include "core/text/words.hpp"
#include "eval/material.hpp"
#include "platform/hash.hpp"
#include "study/report/without_folders.hpp"
#include "study/review/review_json.hpp"

namespace chuhe {
namespace {

// Version 0.1.0 worded them only in the language of its run.
std::vector<Phrase> problems_in(const Json& json) {
  std::vector<Phrase> problems;
  for (const Json& each : json.value("problems", Json::array())) problems.push_back({each.at("en"), each.at("zh")});
  if (!problems.empty()) return problems;
  if (json.contains("error")) problems.push_back({json["error"], json["error"]});
  for (const Json& warning : json.value("warnings", Json::array())) problems.push_back({warning, warning});
  return problems;
}

ReportItem item_of(const Record& record, const Json& json, const GameFilter& filter) {
  const std::string source = json.value("source", "");
  ReportItem item{.source = without_folders(source),
                  .index = json.value("index", 0),
                  .title = std::string(record.tags.title()),
                  .date = date_of(record),
                  .result = record.result,
                  .opening = opening_of(record.game),
                  .start = record.game.start(),
                  .is_partly_read = json.contains("error"),
                  .problems = problems_in(json),
                  .shown_date = shown_date_of(record)};
  for (const Side side : kSides) {
    item.players[side] = record.player(side);
    item.identities[side] = filter.player_of(record, side);
  }
  for (int ply = 0; const int node : record.tree.line_from(kRoot)) {
    if (!record.tree[node].remark.comment.empty()) item.comments[ply] = record.tree[node].remark.comment;
    ++ply;
  }
  for (Phrase& problem : item.problems) {
    for (std::string* text : {&problem.english, &problem.chinese}) {
      *text = message_without_folders(source.empty() ? *text : replaced(*text, source, item.source));
    }
  }
  return item;
}

// A file's name, a title, a comment and a message are free text, any of which may speak of another child.
void keep_only_what_concerns_subjects(ReportItem& item) {
  item.source.clear();
  item.title.clear();
  item.comments.clear();
  item.problems.clear();
  Side mover = item.start.side_to_move();
  for (PlyReview& ply : item.review.plies) {
    if (!item.is_subject[mover]) {
      ply.critique.reset();
      ply.merit.reset();
    }
    mover = opponent(mover);
  }
  for (const Side side : kSides) {
    if (!item.is_subject[side]) item.review.accuracy[side].reset();
  }
}

// With its numbers all of one width, so that "2.pgn" sorts before "10.pgn". The name itself follows, to tell 2 from 02.
std::string sort_key_of(const std::string& source) {
  constexpr std::string_view kDigits = "0123456789";
  std::string key;
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t digits = std::min(source.find_first_not_of(kDigits, at), source.size()) - at;
    key += digits == 0 ? source.substr(at, 1) : fmt::format("{:0>20}", source.substr(at, digits));
    at += std::max<std::size_t>(digits, 1);
  }
  return key + '\n' + source;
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

Report::Report(const Filters& filters)
    : filter_(filters),
      sameness_(filters.drops_duplicates ? Sameness::moves : Sameness::players_and_date),
      is_personal_(!filter_.names().empty()) {}

std::optional<Phrase> Report::add(const Json& json) try {
  Record record = record_of_json(json, 0);
  const Json tags = json.value("tags", Json::object());
  const bool is_refused = record.status() == Record::Status::refused;
  if (!is_refused && filter_.test(record) != GameFilter::Fit::passes) return std::nullopt;
  // Even of a game that could not be read, it may be known whose it is.
  for (const auto& tag : tags.items()) {
    if (is_refused && tag.value().is_string()) record.tags.set(tag.key(), tag.value().get<std::string>());
  }
  ReportItem item = item_of(record, json, filter_);
  item.is_subject = filter_.wanted_sides(record);
  if (json.contains("plies")) {
    auto review = record.error ? std::nullopt : review_of_json(json, record.game);
    if (!review) return Phrase{"the review does not fit its game", "复盘结果与棋局不符"};
    item.review = std::move(*review);
  } else if (json.contains("lines") && !record.error) {
    if (const Json& lines = json["lines"]; !lines.empty()) {
      const Score score = score_of_json(lines.at(0).at("score")).flipped_for(item.start.side_to_move());
      item.best_line = {line_of_json(lines[0].at("pv"), item.start.board()), score, Bound::exact, json.at("depth")};
    }
    item.kind = ReportItem::Kind::position;
  } else if (json.contains("error")) {
    item.kind = ReportItem::Kind::unread;
  } else {
    return Phrase{"it holds no review; make the file with chuhe batch --format jsonl",
                  "它没有复盘结果；请用 chuhe batch --format jsonl 生成文件"};
  }
  if (item.kind != ReportItem::Kind::unread) {
    item.same_game = same_game_key(record, sameness_);
    item.same_moves = same_game_key(record, Sameness::moves);
    item.settings = settings_in(json);
  }
  const Place place{sort_key_of(json.value("source", "")), item.index,
                    key_of_moves(record.game) + hash_of(tags.dump())};
  keep(place, std::move(item));
  return std::nullopt;
} catch (const std::exception&) {
  return Phrase{"a field is missing or of the wrong type", "缺少字段，或字段的类型不对"};
}

// Every item comes in here, so no page can show what a personal report must not hold.
void Report::keep(const Place& place, ReportItem item) {
  if (!item.is_subject[Side::red] && !item.is_subject[Side::black]) return;
  if (is_personal_) keep_only_what_concerns_subjects(item);
  // A failure does not replace what another run made of the same game.
  if (item.kind == ReportItem::Kind::unread && items_.contains(place)) return;
  if (item.kind != ReportItem::Kind::unread) settings_.insert(item.settings);
  items_.insert_or_assign(place, std::move(item));
}

Report Report::about(const std::function<bool(const PlayerIdentity&)>& is_wanted) const {
  Report personal;
  personal.is_personal_ = true;
  personal.notices_ = notices_;
  for (const auto& [place, item] : items_) {
    PerSide<bool> is_subject{};
    for (const Side side : kSides) is_subject[side] = item.is_subject[side] && is_wanted(item.identities[side]);
    if (!is_subject[Side::red] && !is_subject[Side::black]) continue;
    ReportItem own = item;
    own.is_subject = is_subject;
    personal.keep(place, std::move(own));
  }
  return personal;
}

std::optional<Phrase> Report::warning_of_mixed_settings() const {
  if (settings_.size() <= 1) return std::nullopt;
  return phrase("the report merges runs of {} different settings, whose figures do not compare",
                "报告合并了 {} 种不同设置的分析结果，它们的数字不能相互比较", settings_.size());
}

std::size_t Report::duplicates_kept() const {
  std::set<Key> seen;
  std::size_t repeated = 0;
  for (const auto& [place, item] : items_) repeated += item.same_moves && !seen.insert(*item.same_moves).second ? 1 : 0;
  return repeated - std::min(repeated, duplicates());
}

std::map<Key, int> Report::copies() const {
  std::map<Key, int> counts;
  for (const auto& [place, item] : items_) {
    if (item.same_game) ++counts[*item.same_game];
  }
  return counts;
}

std::vector<std::string> Report::problems(Language language) const {
  std::vector<std::string> all;
  for (const auto& [place, item] : items_) {
    for (const Phrase& problem : item.problems) all.push_back(problem.in(language));
  }
  return all;
}

std::vector<const ReportItem*> Report::listed(ReportItem::Kind kind) const {
  std::vector<const ReportItem*> list;
  std::set<Key> seen;
  for (const auto& [place, item] : items_) {
    if (item.kind == kind && (!item.same_game || seen.insert(*item.same_game).second)) list.push_back(&item);
  }
  if (kind != ReportItem::Kind::game) return list;
  std::stable_sort(list.begin(), list.end(), [](const ReportItem* a, const ReportItem* b) {
    return a->date && (!b->date || *a->date < *b->date);
  });
  return list;
}

}  // namespace chuhe
