#pragma once

#include <array>

#include "core/rules/verdict.hpp"

namespace chuhe {

inline constexpr std::array kRuleSets{Rules::Repetition::asian, Rules::Repetition::checks_only};

// The rule, for a player who has just seen it applied.
inline Phrase describe(Rules::Repetition rule_set) {
  switch (rule_set) {
    case Rules::Repetition::checks_only:
      return {"A side that checks on every move loses, unless both do. Any other repetition is a draw.",
              "每步都将军的一方判负（双方都如此则和）。其他循环一律判和。"};
    case Rules::Repetition::asian: break;
  }
  return {
      "A side that checks on every move loses; failing that, so does one that chases the same piece on every move.\n"
      "Equal offences, and any other repetition, are a draw.",
      "每步都将军的一方判负；没有长将时，每步都捉同一个子的一方判负。\n双方同样违例，或其他循环，一律判和。"};
}

}  // namespace chuhe
