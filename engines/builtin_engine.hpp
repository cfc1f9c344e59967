#pragma once

#include "engines/engine.hpp"
#include "search/searcher.hpp"

namespace chuhe {

inline const std::string& builtin_evaluation_name() {
  static const std::string kName = "chuhe " CHUHE_VERSION " network " + Network::builtin().name();
  return kName;
}

class BuiltinEngine final : public Engine {
 public:
  explicit BuiltinEngine(int hash_megabytes, int threads = 1) : searcher_(hash_megabytes, threads) {}

  std::string name() const override { return "chuhe " CHUHE_VERSION; }
  std::string evaluation_name() const override { return builtin_evaluation_name(); }
  std::optional<EngineFault> new_game() override {
    searcher_.clear();
    return std::nullopt;
  }
  Result<Analysis, EngineFault> analyse(const SearchRequest& request, const Signals& signals) override {
    return searcher_.search(request, signals);
  }

 private:
  Searcher searcher_;
};

}  // namespace chuhe
