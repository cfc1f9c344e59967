#include "study/review/balance.hpp"

#include <algorithm>

#include "core/tactics/exchange.hpp"

namespace chuhe {
namespace {

bool is_same_type(const Capture& a, const Capture& b) { return a.piece.type() == b.piece.type(); }

bool is_alike(const Capture& a, const Capture& b) {
  return is_same_type(a, b) || (is_major(a.piece) && kWorth[a.piece.type()] == kWorth[b.piece.type()]);
}

bool is_plain_trade(const Capture& a, const Capture& b) { return is_alike(a, b) && std::abs(a.ply - b.ply) == 1; }

void strike_pairs(std::vector<Capture>& first, std::vector<Capture>& second,
                  bool (*is_pair)(const Capture&, const Capture&)) {
  std::erase_if(first, [&](const Capture& capture) {
    const auto mate = std::ranges::find_if(second, [&](const Capture& other) { return is_pair(capture, other); });
    if (mate == second.end()) return false;
    second.erase(mate);
    return true;
  });
}

std::vector<Capture> captures_by(const PlayedLine& line, Side side) {
  std::vector<Capture> captures;
  for (int ply = 0; ply < line.plies(); ++ply) {
    if (line.taken(ply) && line.taken(ply).side() != side) captures.push_back({ply, line.taken(ply)});
  }
  std::ranges::stable_sort(captures, std::greater(), [](const Capture& each) { return kWorth[each.piece.type()]; });
  return captures;
}

}  // namespace

std::vector<Capture> untraded_captures(const PlayedLine& line) {
  Balance balance{captures_by(line, line.attacker()), captures_by(line, line.defender())};
  strike_pairs(balance.won, balance.given, is_plain_trade);
  return balance.won;
}

Balance balance_of(const PlayedLine& line) {
  Balance balance{captures_by(line, line.attacker()), captures_by(line, line.defender())};
  const auto is_swap = [](const Capture& a, const Capture& b) { return is_same_type(a, b) && is_plain_trade(a, b); };
  for (const auto is_pair : {+is_swap, &is_same_type, &is_plain_trade, &is_alike}) {
    strike_pairs(balance.won, balance.given, is_pair);
  }
  return balance;
}

std::vector<Capture> beyond(std::vector<Capture> captures, std::vector<Capture> others) {
  for (const auto is_pair : {is_same_type, is_alike}) strike_pairs(captures, others, is_pair);
  return captures;
}

int worth_of(const std::vector<Capture>& captures) {
  int sum = 0;
  for (const Capture& capture : captures) sum += kWorth[capture.piece.type()];
  return sum;
}

}  // namespace chuhe
