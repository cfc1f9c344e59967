#pragma once

#include "play/live/live_game.hpp"

namespace chuhe {

// A game with the keys to its seats, and the rules of who may do what. What a caller may not do is thrown as a Refusal.
struct HostedGame {
  // Who takes the other seat: the engine, somebody at the same screen, or a friend with an invitation.
  enum class Company : std::uint8_t { engine, local, invited };

  // The host plays `own`, with that token.
  static HostedGame open(LiveGame live, Side own, Company company, const std::string& token);

  // What is saved beside the game itself.
  Json seats_json() const;
  static HostedGame of_json(const Json& state, const Json& seats);

  bool is_seated(Side side, std::string_view token) const;
  // One token may hold both seats, and then acts for the side to move.
  Side seat_of(std::string_view token) const;
  bool is_over_network() const;

  // A guest that is seated already changes nothing, and so can ask again if the answer is lost.
  void join(const std::string& token, std::string_view given_invitation, std::string_view name);
  // `plies_seen` guards against a request that is sent twice.
  void play(std::string_view token, std::string_view move, std::optional<std::int64_t> plies_seen);
  void undo(std::string_view token, std::optional<std::int64_t> plies_seen);
  void resign(std::string_view token);
  // The other side's answer is known at once if it is the engine, or sits at the same screen.
  void offer_draw(std::string_view token, bool is_agreed);
  void take_hint(std::string_view token);
  // A player cannot get out of a loss by it.
  void allow_deletion_by(std::string_view token) const;

  LiveGame live;
  PerSide<std::string> tokens;  // empty for the engine's seat, and for one that is still free
  std::string invitation;       // to the free seat; it works once
  std::int64_t version = 1;     // rises with every change
  // Why the last change could not be saved. Until the game can be, its clocks stand still and the engine waits.
  std::optional<Phrase> save_fault;
};

inline constexpr std::array kCompanies{HostedGame::Company::engine, HostedGame::Company::local,
                                       HostedGame::Company::invited};
constexpr std::string_view keyword_of(HostedGame::Company company) {
  return KeyedArray<HostedGame::Company, std::string_view, kCompanies.size()>{"engine", "local", "friend"}[company];
}

inline constexpr std::size_t kGameIdLength = 12;

// 32 hexadecimal digits that nobody can guess.
std::string new_token();
// Refuses one of another form, by the name of its field.
std::string checked_token(std::string text, const char* field);
std::string checked_game_id(std::string text);
// Without the spaces round it. It may be empty.
Result<std::string> parse_player_name(std::string_view text);

}  // namespace chuhe
