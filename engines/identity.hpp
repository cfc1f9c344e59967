#pragma once

#include <string>
#include <utility>
#include <vector>

#include "eval/network/network.hpp"

namespace chuhe {

// Says what made an answer. Engines whose answers could differ have different identities.
struct EngineIdentity {
  std::string name;
  std::string version;  // empty for another program, whose name holds it
  // chuhe's is that of its search. Another program's covers its command, its options and the files that they name.
  std::string signature;
  std::string network;                                       // empty for another program
  std::vector<std::pair<std::string, std::string>> options;  // those that the user gave another program

  // One line: what stored analysis is filed under.
  std::string text() const;
};

EngineIdentity builtin_identity(const Network& network = Network::builtin());

}  // namespace chuhe
