#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/result.hpp"
#include "search/analysis.hpp"
#include "search/request.hpp"
#include "search/signals.hpp"

namespace chuhe {

struct EngineFault {
  enum class Kind : std::uint8_t { cannot_start, died, hung, illegal_move };

  Kind kind;
  Phrase message;
};

// Something that can analyse a position: chuhe's own search, or another program.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual std::string name() const = 0;
  // Forgets what earlier searches have learnt.
  virtual std::optional<EngineFault> new_game() = 0;
  // Every move of the answer is legal, and there is a line whenever the position has a legal move.
  virtual Result<Analysis, EngineFault> analyse(const SearchRequest& request, const Signals& signals) = 0;
};

// Work on several threads needs an engine for each.
using EngineFactory = std::function<Result<std::unique_ptr<Engine>, EngineFault>()>;

}  // namespace chuhe
