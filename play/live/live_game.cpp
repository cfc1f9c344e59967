#include "play/live/live_game.hpp"

#include "core/fen.hpp"
#include "core/notation/read_move.hpp"
#include "core/refusal.hpp"
#include "core/rules/judge.hpp"
#include "core/rules/rule_sets.hpp"
#include "core/text/keywords.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "database/players/player_name.hpp"
#include "records/rule_tags.hpp"
#include "study/json.hpp"

namespace chuhe {

Result<std::optional<TimeControl>> parse_game_clock(std::string_view text) {
  const auto clock = TimeControl::parse(text);
  if (text.empty() || (clock && clock->moves == 0)) return clock;
  return phrase("a clock is seconds and an increment, such as 600+5, not \"{}\"",
                "用时应为秒数加每步加秒，例如 600+5，而不是“{}”", excerpt(text));
}

Phrase Participant::shown_name(Side side) const {
  return level ? level->name() : name.empty() ? name_of(side) : Phrase{name, name};
}

LiveGame::LiveGame(Game game, PerSide<Participant> players, std::optional<TimeControl> clock, const Rules& rules,
                   Time now)
    : game_(std::move(game)),
      players_(std::move(players)),
      control_(clock),
      rules_(rules),
      turn_began_(now),
      has_had_help_(game_.plies() > 0 || game_.start().key() != Position::start().key()) {
  if (control_) remaining_ = {control_->base, control_->base};
  judge_position();
}

Json LiveGame::to_json() const {
  Json json{{"fen", to_fen(game_.start())},
            {"moves", moves_json(game_.moves())},
            {"clock", control_ ? control_->to_text() : ""},
            {"repetition", keyword_of(rules_.set)},
            {"move_limit", rules_.move_limit},
            {"helped", has_had_help_},
            {"friendly", is_friendly_}};
  for (const Side side : kSides) {
    const Participant& each = players_[side];
    json["players"].push_back({{"name", each.name},
                               {"level", each.level ? each.level->number() : 0},
                               {"milliseconds", remaining_[side].count()},
                               {"offers_draw", draw_offer_ == side}});
  }
  if (outcome_) {
    json["outcome"] = {
        {"result", result_text(outcome_->winner)}, {"en", outcome_->reason.english}, {"zh", outcome_->reason.chinese}};
  }
  return json;
}

LiveGame LiveGame::of_json(const Json& json, Time now) {
  Game game(or_refuse(parse_fen(json.at("fen").get<std::string>())));
  for (const Move move : line_of_json(json.at("moves"), game.start().board())) game.play(move);
  const Rules rules{from_keyword(rule_sets(), json.at("repetition").get<std::string>()).value(), json.at("move_limit")};
  LiveGame live(std::move(game), {}, TimeControl::parse(json.at("clock").get<std::string>()), rules, now);
  live.has_had_help_ = json.at("helped");
  live.is_friendly_ = json.value("friendly", false);
  for (const Side side : kSides) {
    const Json& each = json.at("players").at(static_cast<std::size_t>(side));
    live.players_[side].name = each.at("name");
    if (each.at("level") != 0) live.players_[side].level = or_refuse(Level::parse(each["level"].dump()));
    live.remaining_[side] = Milliseconds(each.at("milliseconds"));
    if (each.at("offers_draw")) live.draw_offer_ = side;
    if (!json.contains("outcome")) continue;
    if (side == Side::red) live.outcome_ = {std::nullopt, {json["outcome"].at("en"), json["outcome"].at("zh")}};
    if (json["outcome"].at("result") == result_text(side)) live.outcome_->winner = side;
  }
  return live;
}

std::optional<Phrase> LiveGame::why_unrated() const {
  const auto key_of = [](const Participant& each) {
    return each.level ? each.level->name().english : name_key(each.name);
  };
  const std::string red = key_of(players_[Side::red]);
  const std::string black = key_of(players_[Side::black]);
  if (is_friendly_) return Phrase{"it is played at one screen", "双人同屏"};
  if (game_.start().key() != Position::start().key()) {
    return Phrase{"it starts from a set position", "不是从初始局面开始"};
  }
  if (has_had_help_) return Phrase{"it has had a hint, a take-back or given moves", "用过提示、悔棋或预设的着法"};
  if (red.empty() || black.empty()) return Phrase{"a player has given no name", "有一方没有填名字"};
  if (red == black) return Phrase{"both sides have the same name", "双方名字相同"};
  if (outcome_ && !has_started()) return Phrase{"it ended before both had moved", "双方还没有都走过棋"};
  return std::nullopt;
}

SearchRequest LiveGame::request(Milliseconds longest_thought, Time now) const {
  SearchRequest request{.game = game_, .limits = {.time = longest_thought}, .rules = rules_};
  if (!control_) return request;
  request.limits.clocks.emplace();
  for (const Side side : kSides) (*request.limits.clocks)[side] = {time_left(side, now), control_->increment};
  return request;
}

Record LiveGame::record(Language language) const {
  Record record{.game = game_, .result = outcome_ ? std::string(result_text(outcome_->winner)) : "*"};
  for (const Side side : kSides) {
    record.tags.set(side == Side::red ? "Red" : "Black", players_[side].shown_name(side).in(language));
  }
  if (control_) record.tags.set("TimeControl", control_->to_text());
  set_rule_tags(record.tags, rules_);
  if (outcome_) record.tags.set("Reason", outcome_->reason.in(language));
  return record;
}

Milliseconds LiveGame::time_left(Side side, Time now) const {
  const Milliseconds used =
      clocks_run() && side == to_move() ? std::chrono::floor<Milliseconds>(now - turn_began_) : Milliseconds{};
  return std::max(remaining_[side] - used, Milliseconds{});
}

void LiveGame::release_clocks(Time now) {
  if (std::exchange(are_clocks_held_, false)) turn_began_ = now;
}

bool LiveGame::check_flag(Time now) {
  if (!clocks_run() || time_left(to_move(), now) > Milliseconds{}) return false;
  const Side winner = opponent(to_move());
  remaining_[to_move()] = {};
  outcome_ = {winner, phrase("{} wins: {} ran out of time", "{}胜：{}超时", name_of(winner), name_of(to_move()))};
  return true;
}

LiveGame::Objection LiveGame::if_over() const {
  if (!outcome_) return std::nullopt;
  return phrase("the game is over. {}", "棋局已经结束。{}", outcome_->reason);
}

void LiveGame::judge_position() {
  if (const auto verdict = judge(game_, rules_)) {
    outcome_ = {verdict->winner, describe(*verdict)};
  } else if (game_.plies() >= kMaxGamePlies) {
    outcome_ = {std::nullopt, {"Draw: the game is too long to go on", "和棋：棋局太长，无法继续"}};
  }
}

LiveGame::Objection LiveGame::play(std::string_view text, Time now) {
  if (outcome_) return if_over();
  std::u32string word = plain_form(text);
  std::erase(word, ' ');
  const auto scanned = scan_move(word);
  const auto move = scanned && scanned->length == word.size() ? read_move(game_.position().board(), scanned->move)
                                                              : why_not_a_move(word);
  if (!move) return phrase("{} {}", "{} {}", excerpt(trim(text)), move.error());
  return play(*move, now);
}

LiveGame::Objection LiveGame::play(Move move, Time now) {
  if (check_flag(now) || outcome_) return if_over();
  const Side mover = to_move();
  if (clocks_run()) remaining_[mover] = time_left(mover, now) + control_->increment;
  turn_began_ = now;
  if (draw_offer_ != mover) draw_offer_.reset();
  undone_.clear();
  game_.play(move);
  judge_position();
  return std::nullopt;
}

LiveGame::Objection LiveGame::undo(Time now) {
  const bool has_only_engines_move =
      game_.plies() == 1 && players_[opponent(to_move())].level && !players_[to_move()].level;
  if (game_.plies() == 0 || has_only_engines_move) return Phrase{"there is no move to take back", "没有可以悔的棋"};
  check_flag(now);
  if (control_ && remaining_[to_move()] == Milliseconds{}) return if_over();
  remaining_[to_move()] = time_left(to_move(), now);
  outcome_.reset();
  do {
    undone_.push_back(game_.moves().back());
    game_.undo();
    // The move's increment goes back too, if there is that much to spare.
    if (Milliseconds& left = remaining_[to_move()]; clocks_run() && left > control_->increment) {
      left -= control_->increment;
    }
  } while (game_.plies() > 0 && waits_for_engine_beside_person());
  draw_offer_.reset();
  turn_began_ = now;
  note_help();
  return std::nullopt;
}

LiveGame::Objection LiveGame::redo(Time now) {
  if (undone_.empty()) return Phrase{"there is no move to play again", "没有可以恢复的棋"};
  do {
    std::vector<Move> rest(undone_.begin(), undone_.end() - 1);
    if (auto objection = play(undone_.back(), now)) return objection;
    undone_ = std::move(rest);
  } while (!undone_.empty() && waits_for_engine_beside_person());
  return std::nullopt;
}

void LiveGame::conclude(Conclusion outcome, Time now) {
  remaining_[to_move()] = time_left(to_move(), now);
  draw_offer_.reset();
  outcome_ = std::move(outcome);
}

LiveGame::Objection LiveGame::resign(Side side, Time now) {
  if (check_flag(now) || outcome_) return if_over();
  conclude({opponent(side), phrase("{} wins: {} resigned", "{}胜：{}认输", name_of(opponent(side)), name_of(side))},
           now);
  return std::nullopt;
}

LiveGame::Objection LiveGame::offer_draw(Side side, Time now) {
  if (check_flag(now) || outcome_) return if_over();
  if (std::exchange(draw_offer_, side) == opponent(side)) {
    conclude({std::nullopt, {"Draw by agreement", "双方同意和棋"}}, now);
  }
  return std::nullopt;
}

}  // namespace chuhe
