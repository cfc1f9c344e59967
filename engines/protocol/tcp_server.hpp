#pragma once

#include "engines/protocol/interpreter.hpp"
#include "platform/tcp_listener.hpp"

namespace chuhe {

inline constexpr int kMaxClients = 16;

// Gives each client an engine of its own. It returns only if the listener fails, and says why.
Phrase serve_clients(const TcpListener& listener, SessionSettings settings);

}  // namespace chuhe
