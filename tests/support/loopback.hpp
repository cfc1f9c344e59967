#pragma once

#include "platform/connection.hpp"

namespace chuhe {

// To a server that the test has started. Throws if none is there.
std::unique_ptr<Connection> connect_on_loopback(int port);

}  // namespace chuhe
