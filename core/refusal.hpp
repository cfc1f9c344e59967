#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>

#include "core/result.hpp"

namespace chuhe {

// Why a command or a request was not carried out. It is the only exception that chuhe throws for a user to read.
struct Refusal : std::runtime_error {
  enum class Kind : std::uint8_t {
    invalid,      // the usage or the input is wrong
    forbidden,    // not for this caller
    not_found,    // no such route or game
    conflict,     // the game's state does not allow it
    too_large,    // past a limit on size
    busy,         // past a limit on work at once; it may be asked again
    unavailable,  // no answer can be given now
    storage,      // a database cannot be read or written
    internal,     // any other failure
  };

  Refusal(Kind its_kind, Phrase words) : std::runtime_error(words.english), kind(its_kind), message(std::move(words)) {}
  explicit Refusal(Phrase words) : Refusal(Kind::invalid, std::move(words)) {}

  Kind kind;
  Phrase message;
};

template <class Value>
Value or_refuse(Result<Value> result) {
  if (!result) throw Refusal{result.error()};
  return std::move(*result);
}

inline void refuse_on(const std::optional<Phrase>& fault, Refusal::Kind kind = Refusal::Kind::invalid) {
  if (fault) throw Refusal{kind, *fault};
}

}  // namespace chuhe
