#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "core/legal_moves.hpp"
#include "engines/engine.hpp"

namespace chuhe {

// An engine whose answers a test decides.
class ScriptedEngine final : public Engine {
 public:
  using Script = std::function<Result<Analysis, EngineFault>(const SearchRequest&)>;

  explicit ScriptedEngine(Script script) : script_(std::move(script)) {}

  static Analysis answer(Move move, int centipawns) { return {{Line{{move}, Score(centipawns), Bound::exact, 1, 1}}}; }
  static Analysis first_legal_move(const SearchRequest& request, int centipawns) {
    return answer(legal_moves(request.game.position().board())[0], centipawns);
  }
  static EngineFactory factory(const Script& script) {
    return [script] { return std::unique_ptr<Engine>(std::make_unique<ScriptedEngine>(script)); };
  }

  std::string name() const override { return "scripted"; }
  std::optional<EngineFault> new_game() override { return std::nullopt; }
  Result<Analysis, EngineFault> analyse(const SearchRequest& request, const Signals& /*signals*/) override {
    auto analysis = script_(request);
    // Callers may trust an engine's moves, and only a build with assertions would notice a script's slip.
    if (analysis) {
      for (const Line& line : analysis->lines) {
        EXPECT_TRUE(is_legal(request.game.position().board(), line.moves[0])) << "at ply " << request.game.plies();
      }
    }
    return analysis;
  }

 private:
  Script script_;
};

}  // namespace chuhe
