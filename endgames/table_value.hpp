#pragma once

#include <cstdint>

namespace chuhe {

// A tablebase's result for the side to move. A decided one has a distance: the plies to mate (DTM), or from
// kFirstRuleDistance up, a place in the order of wins by perpetual check. The winner makes progress by lowering the
// distance.
class TableValue {
 public:
  static constexpr int kFirstRuleDistance = 2000;

  constexpr TableValue() = default;
  constexpr explicit TableValue(std::uint16_t bits) : bits_(bits) {}
  static constexpr TableValue draw() { return {}; }
  // A draw, unless the rules on chasing forbid what it takes to hold it.
  static constexpr TableValue unknown() { return TableValue(1); }
  static constexpr TableValue illegal() { return TableValue(2); }
  static constexpr TableValue win(int distance) { return TableValue(static_cast<std::uint16_t>(4 + 2 * distance)); }
  static constexpr TableValue loss(int distance) { return TableValue(static_cast<std::uint16_t>(5 + 2 * distance)); }

  constexpr std::uint16_t bits() const { return bits_; }
  constexpr bool is_decided() const { return bits_ >= 4; }
  constexpr bool is_win() const { return is_decided() && bits_ % 2 == 0; }
  constexpr bool is_loss() const { return is_decided() && bits_ % 2 == 1; }
  constexpr int distance() const { return bits_ / 2 - 2; }  // negative if it is not decided
  constexpr bool is_mate() const { return is_decided() && distance() < kFirstRuleDistance; }

  // The value of the move that leads here, for the side that makes it.
  constexpr TableValue before() const {
    return is_win() ? loss(distance() + 1) : is_loss() ? win(distance() + 1) : *this;
  }
  // Higher for what the side to move would rather have.
  constexpr int merit() const { return is_win() ? 100'000 - distance() : is_loss() ? distance() - 100'000 : -bits_; }
  constexpr bool operator==(const TableValue&) const = default;

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace chuhe
