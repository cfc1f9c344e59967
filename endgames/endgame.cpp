#include "endgames/endgame.hpp"

#include <algorithm>
#include <utility>

#include "core/material_text.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

constexpr std::array kNamingOrder{PieceType::chariot, PieceType::horse,   PieceType::cannon,
                                  PieceType::pawn,    PieceType::advisor, PieceType::elephant};

auto strength_of(const PerPieceType<int>& own) {
  using enum PieceType;
  return std::array{9 * own[chariot] + 4 * own[horse] + 4 * own[cannon] + own[pawn],
                    own[chariot],
                    own[horse],
                    own[cannon],
                    own[advisor] + own[elephant],
                    own[advisor]};
}

}  // namespace

Endgame::Endgame(const Counts& counts) : counts_(counts) {
  for (const Side side : kSides) counts_[side][PieceType::king] = 1;
  if (strength_of(counts_[Side::red]) < strength_of(counts_[Side::black])) {
    std::swap(counts_[Side::red], counts_[Side::black]);
  }
}

Result<Endgame> Endgame::parse(std::string_view text) {
  const auto counts = parse_material(text);
  if (!counts) return counts.error();
  return Endgame(*counts);
}

Endgame Endgame::of(const Board& board) {
  Counts counts{};
  for (const Side side : kSides) {
    for (const PieceType type : kNamingOrder) counts[side][type] = board.count(side, type);
  }
  return Endgame(counts);
}

bool Endgame::is_swapped_on(const Board& board) const {
  return std::any_of(kNamingOrder.begin(), kNamingOrder.end(),
                     [&](PieceType type) { return board.count(Side::red, type) != count(Side::red, type); });
}

bool Endgame::has_attackers(Side side) const { return strength_of(counts_[side]).front() > 0; }

std::optional<int> Endgame::captures_from(const Endgame& earlier) const {
  for (const bool is_swapped : {false, true}) {
    int captures = 0;
    bool is_possible = true;
    for (const Side side : kSides) {
      for (const PieceType type : kNamingOrder) {
        const int lost = earlier.count(is_swapped ? opponent(side) : side, type) - count(side, type);
        is_possible &= lost >= 0;
        captures += lost;
      }
    }
    if (is_possible) return captures;
  }
  return std::nullopt;
}

std::string Endgame::name() const {
  std::string name;
  for (const Side side : kSides) {
    name += side == Side::red ? "K" : "vK";
    for (const PieceType type : kNamingOrder) name.append(count(side, type), fen_letter({Side::red, type}));
  }
  return name;
}

std::string Endgame::chinese_name() const {
  using enum PieceType;
  PerSide<std::u32string> names;
  for (const Side side : kSides) {
    const bool has_all_guards = count(side, advisor) + count(side, elephant) == 4;
    for (const PieceType type : kNamingOrder) {
      const bool is_full_guard = has_all_guards && is_guard(type);
      if (count(side, type) > 1 && !is_full_guard) names[side] += U"双三四五"[count(side, type) - 2];
      if (count(side, type) > 0) names[side] += chinese_character({side, type}, Script::simplified);
    }
    if (has_all_guards) names[side] += U'全';
    if (names[side].empty()) names[side] = chinese_character({side, king}, Script::simplified);
    if (names[side].size() == 1) names[side].insert(0, U"单");
  }
  return to_utf8(names[Side::red] + U'对' + names[Side::black]);
}

std::vector<Endgame> Endgame::with_all_below() const {
  // Breadth first, so each comes after all with a piece more.
  std::vector<Endgame> endgames;
  if (needs_table()) endgames.push_back(*this);
  for (std::size_t next = 0; next < endgames.size(); ++next) {
    for (const Side side : kSides) {
      for (const PieceType type : kNamingOrder) {
        Counts counts = endgames[next].counts_;
        if (--counts[side][type] < 0) continue;
        const Endgame smaller(counts);
        if (smaller.needs_table() && std::find(endgames.begin(), endgames.end(), smaller) == endgames.end()) {
          endgames.push_back(smaller);
        }
      }
    }
  }
  std::reverse(endgames.begin(), endgames.end());
  return endgames;
}

}  // namespace chuhe
