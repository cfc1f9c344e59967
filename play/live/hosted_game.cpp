#include "play/live/hosted_game.hpp"

#include "core/refusal.hpp"
#include "core/text/unicode.hpp"
#include "platform/environment.hpp"

namespace chuhe {
namespace {

void refuse_help_unless_allowed(const HostedGame& game, std::string_view token) {
  game.seat_of(token);
  if (!game.is_over_network()) return;
  throw Refusal{Refusal::Kind::forbidden,
                {"there are no hints or take-backs in a game over the network", "联网对局不能提示或悔棋"}};
}

void refuse_if_over(const LiveGame& live) {
  if (live.outcome()) throw Refusal{Refusal::Kind::conflict, live.outcome()->reason};
}

void refuse_if_moved_on(const LiveGame& live, std::optional<std::int64_t> plies_seen) {
  if (!plies_seen || *plies_seen == live.game().plies()) return;
  throw Refusal{Refusal::Kind::conflict, {"the game has moved on", "棋局已经有了变化"}};
}

}  // namespace

std::string new_token() { return fmt::format("{:016x}{:016x}", unguessable_bits(), unguessable_bits()); }

std::string checked_token(std::string text, const char* field) {
  if (text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string::npos) return text;
  throw Refusal{phrase("{} should be 32 random hexadecimal digits", "{} 应为 32 位随机的十六进制数字", field)};
}

std::string checked_game_id(std::string text) {
  if (text.size() == kGameIdLength && text.find_first_not_of("0123456789abcdef") == std::string::npos) return text;
  throw Refusal{{"id should be 12 random hexadecimal digits", "id 应为 12 位随机的十六进制数字"}};
}

Result<std::string> parse_player_name(std::string_view text) {
  constexpr std::size_t kLongestName = 40;
  const std::u32string name = to_utf32(trim(text));
  if (name.size() > kLongestName || std::ranges::any_of(name, [](char32_t symbol) { return symbol < ' '; })) {
    return phrase("a name is one line of up to {} characters", "名字最多 {} 个字，且不能换行", kLongestName);
  }
  if (Level::is_name_of_one(to_utf8(name))) {
    return Phrase{"that name belongs to one of the engine's levels", "这个名字属于引擎的级别"};
  }
  return to_utf8(name);
}

HostedGame HostedGame::open(LiveGame live, Side own, Company company, const std::string& token) {
  HostedGame game{std::move(live)};
  game.tokens[own] = checked_token(token, "token");
  if (company == Company::local) game.tokens[opponent(own)] = game.tokens[own];
  if (company == Company::invited) game.invitation = new_token();
  return game;
}

Json HostedGame::seats_json() const {
  return {{"tokens", tokens.values}, {"invitation", invitation}, {"version", version}};
}

HostedGame HostedGame::of_json(const Json& state, const Json& seats) {
  return {LiveGame::of_json(state, time_now()),
          {seats.at("tokens").get<std::array<std::string, 2>>()},
          seats.at("invitation"),
          seats.at("version")};
}

// In constant time, so that a token cannot be found letter by letter.
bool HostedGame::is_seated(Side side, std::string_view token) const {
  if (token.empty() || token.size() != tokens[side].size()) return false;
  unsigned difference = 0;
  for (std::size_t at = 0; at < token.size(); ++at) difference |= static_cast<unsigned>(token[at] ^ tokens[side][at]);
  return difference == 0;
}

Side HostedGame::seat_of(std::string_view token) const {
  for (const Side side : {live.to_move(), opponent(live.to_move())}) {
    if (is_seated(side, token)) return side;
  }
  throw Refusal{Refusal::Kind::forbidden, {"only the players may do that", "只有对局者才能这样做"}};
}

bool HostedGame::is_over_network() const {
  return !live.player(Side::red).level && !live.player(Side::black).level && tokens[Side::red] != tokens[Side::black];
}

void HostedGame::join(const std::string& token, std::string_view given_invitation, std::string_view name) {
  checked_token(token, "token");
  if (is_seated(Side::red, token) || is_seated(Side::black, token)) return;
  if (invitation.empty() || invitation != given_invitation) {
    throw Refusal{Refusal::Kind::forbidden, {"the invitation is wrong, or has been used", "邀请无效，或已被使用"}};
  }
  refuse_if_over(live);
  const Side side = tokens[Side::red].empty() ? Side::red : Side::black;
  live.rename(side, or_refuse(parse_player_name(name)));
  tokens[side] = token;
  invitation.clear();
}

void HostedGame::play(std::string_view token, std::string_view move, std::optional<std::int64_t> plies_seen) {
  if (seat_of(token) != live.to_move() && !live.outcome()) {
    throw Refusal{Refusal::Kind::conflict, {"it is not your turn", "还没轮到你走"}};
  }
  refuse_if_moved_on(live, plies_seen);
  const LiveGame::Objection objection = live.play(move, time_now());
  refuse_on(objection, live.outcome() ? Refusal::Kind::conflict : Refusal::Kind::invalid);
}

void HostedGame::undo(std::string_view token, std::optional<std::int64_t> plies_seen) {
  refuse_help_unless_allowed(*this, token);
  refuse_if_moved_on(live, plies_seen);
  if (live.outcome() && live.counts_for_rating()) {
    throw Refusal{Refusal::Kind::conflict, {"the game has been rated", "这局棋已经计分"}};
  }
  refuse_on(live.undo(time_now()), Refusal::Kind::conflict);
}

void HostedGame::resign(std::string_view token) {
  refuse_on(live.resign(seat_of(token), time_now()), Refusal::Kind::conflict);
}

void HostedGame::offer_draw(std::string_view token, bool is_agreed) {
  const Side side = seat_of(token);
  refuse_on(live.offer_draw(side, time_now()), Refusal::Kind::conflict);
  if (is_agreed) {
    live.offer_draw(opponent(side), time_now());
  } else if (live.player(opponent(side)).level) {
    live.decline_draw();
  }
}

void HostedGame::allow_deletion_by(std::string_view token) const {
  seat_of(token);
  const bool is_at_stake = live.has_started() && invitation.empty() && (is_over_network() || live.counts_for_rating());
  if (live.outcome() || !is_at_stake) return;
  throw Refusal{Refusal::Kind::conflict,
                {"the game has begun; finish it or resign first", "棋局已经开始；请先下完或认输"}};
}

void HostedGame::take_hint(std::string_view token) {
  refuse_help_unless_allowed(*this, token);
  refuse_if_over(live);
  live.note_help();
}

}  // namespace chuhe
