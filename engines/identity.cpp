#include "engines/identity.hpp"

#include "search/signature.hpp"

namespace chuhe {

std::string EngineIdentity::text() const {
  std::string line = fmt::format("{}{}{} signature {}", name, version.empty() ? "" : " ", version, signature);
  if (!network.empty()) line += " network " + network;
  for (const auto& [option, value] : options) line += fmt::format(" {}={}", option, value);
  return line;
}

EngineIdentity builtin_identity(const Network& network) {
  return {"chuhe", CHUHE_VERSION, std::to_string(kSearchSignature), network.name()};
}

}  // namespace chuhe
