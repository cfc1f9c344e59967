#pragma once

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
  static EngineFactory factory(const Script& script) {
    return [script] { return std::unique_ptr<Engine>(std::make_unique<ScriptedEngine>(script)); };
  }

  std::string name() const override { return "scripted"; }
  std::optional<EngineFault> new_game() override { return std::nullopt; }
  Result<Analysis, EngineFault> analyse(const SearchRequest& request, const Signals& /*signals*/) override {
    return script_(request);
  }

 private:
  Script script_;
};

}  // namespace chuhe
