#include "engines/protocol/tcp_server.hpp"

#include <future>
#include <list>

#include "engines/protocol/session.hpp"

namespace chuhe {

Phrase serve_clients(const TcpListener& listener, SessionSettings settings) {
  settings.is_remote = true;
  std::list<std::future<void>> sessions;
  while (true) {
    auto client = listener.accept();
    if (!client) return client.error();
    sessions.remove_if(
        [](const auto& session) { return session.wait_for(Milliseconds{}) == std::future_status::ready; });
    if (sessions.size() == kMaxClients) {
      LineChannel(std::move(*client))
          .write_line(fmt::format("info string refused: {} clients are connected already", kMaxClients));
      continue;
    }
    const auto converse = [&settings](std::unique_ptr<Connection> connection) {
      LineChannel channel(std::move(connection));
      serve(channel, settings);
    };
    try {
      sessions.push_back(std::async(std::launch::async, converse, std::move(*client)));
    } catch (const std::system_error&) {
      continue;  // with no thread for it, only this client is hung up on
    }
  }
}

}  // namespace chuhe
