#include "fuzz/targets.hpp"

#include <random>

#include "support/positions.hpp"

namespace chuhe {

TEST(Parsers, KeepTheirPromisesOnDamagedInput) {
  std::mt19937_64 random(8);
  for (const FuzzTarget& target : fuzz_targets()) {
    for (std::size_t round = 0; round < 60; ++round) {
      std::string bytes = target.seeds[round % target.seeds.size()];
      for (std::size_t slips = round / 15; slips > 0; --slips) {
        bytes.replace(random() % bytes.size(), random() % 3, bytes.substr(random() % bytes.size(), 1 + random() % 3));
      }
      EXPECT_NO_THROW(target.feed(bytes)) << target.name << ": " << bytes;
    }
  }
}

}  // namespace chuhe
