#include "eval/network/network.hpp"

#include "embedded/modest_network.hpp"
#include "embedded/network.hpp"

namespace chuhe {

const Network& Network::builtin() {
  static const Network kBuiltin = *parse(embedded::network(), Checksum::trust);
  return kBuiltin;
}

const Network& Network::modest() {
  static const Network kModest = *parse(embedded::modest_network(), Checksum::trust);
  return kModest;
}

}  // namespace chuhe
