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
      LineChannel(-1, client->number())
          .write_line(fmt::format("info string refused: {} clients are connected already", kMaxClients));
      continue;
    }
    const auto converse = [&settings](Descriptor connection) {
      LineChannel channel(connection.number(), connection.number());
      serve(channel, settings);
    };
    try {
      sessions.push_back(std::async(std::launch::async, converse, std::move(*client)));
    } catch (
        const std::system_error&) {  // NOLINT(bugprone-empty-catch): with no thread, only this client is hung up on
    }
  }
}

}  // namespace chuhe
