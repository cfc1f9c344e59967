#include "eval/network/network.hpp"

#include "platform/embed.hpp"

CHUHE_EMBED(chuhe_network, CHUHE_NETWORK_FILE);

namespace chuhe {

const Network& Network::builtin() {
  static const Network kBuiltin = *parse({chuhe_network, chuhe_network_end});
  return kBuiltin;
}

}  // namespace chuhe
