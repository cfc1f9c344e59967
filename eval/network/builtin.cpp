#include "eval/network/network.hpp"

#include "embedded/network.hpp"

namespace chuhe {

const Network& Network::builtin() {
  static const Network kBuiltin = *parse(embedded::network(), Checksum::trust);
  return kBuiltin;
}

}  // namespace chuhe
