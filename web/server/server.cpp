#include "web/server/server.hpp"

#include <future>
#include <map>

#include "core/stopwatch.hpp"
#include "core/text/words.hpp"
#include "embedded/page_file.hpp"
#include "platform/folders.hpp"
#include "platform/system_error.hpp"
#include "web/server/limits.hpp"
#include "web/server/request_check.hpp"
#include "web/server/work_queue.hpp"

namespace chuhe {
namespace {

constexpr const char* kJsonType = "application/json; charset=utf-8";

Language language_in_query(const HttpRequest& request) {
  const auto named = request.query.find("lang");
  return api::language_named(named != request.query.end() ? named->second : "");
}

HttpResponse response_to(const HttpRefusal& cause, Language language) {
  return {cause.status, kJsonType, to_line(api::error_json(cause.refusal, language))};
}

// For the statuses that the library sets by itself.
Refusal refusal_for(int status) {
  if (status == 404) {
    return {Refusal::Kind::not_found,
            {"there is nothing at this address for this method", "这个地址不存在，或不支持这种请求方法"}};
  }
  if (status != 413) return Refusal{{"the request is malformed", "请求的格式不对"}};
  return {
      Refusal::Kind::too_large,
      {"the body is too large for a form; send it as application/json", "作为表单太大了；请用 application/json 发送"}};
}

Json fields_of(const HttpRequest& request) {
  Json fields = Json::object();
  const bool takes_file = request.path.ends_with("/import") || request.path.ends_with("/scan");
  if (takes_file && !request.header("content-type").starts_with("application/json")) {
    if (!request.body.empty()) fields["bytes"] = Json::binary({request.body.begin(), request.body.end()});
  } else if (!request.body.empty()) {
    fields = or_refuse(parse_item(request.body));
  }
  for (const auto& [name, value] : request.query) fields.emplace(name, value);
  if (!request.captures.empty()) fields["id"] = request.captures.front();
  fields["guest"] = !is_from_this_computer(request);
  return fields;
}

api::Settings with_ceilings(api::Settings settings) {
  settings.ceilings = server_limit::kCeilings;
  return settings;
}

HttpResponse send_page_file(const HttpRequest& request) {
  const std::string name = request.path == "/" ? "app/index.html" : request.path.substr(1);
  const auto content = embedded::page_file(name);
  const std::string extension = extension_of(name);
  if (!content) return {.status = 404};
  return {.content_type = extension == ".js"     ? "text/javascript"
                          : extension == ".css"  ? "text/css"
                          : extension == ".svg"  ? "image/svg+xml"
                          : extension == ".html" ? "text/html; charset=utf-8"
                                                 : "text/plain; charset=utf-8",
          .body = std::string(*content)};
}

}  // namespace

class Server::Http {
 public:
  Http(api::Settings settings, int searches) : session(with_ceilings(std::move(settings))) {
    // Each kind of work has its own places, so that none can crowd out another. Reviews get fewer, since two that share
    // a core both end late.
    queues_.try_emplace(api::Work::search, searches, server_limit::kWaiting);
    queues_.try_emplace(api::Work::review, (searches + 1) / 2, server_limit::kWaiting);
    queues_.try_emplace(api::Work::puzzle, searches, server_limit::kWaiting);
    queues_.try_emplace(api::Work::short_job, server_limit::kShortJobs, server_limit::kWaiting);
    queues_.try_emplace(api::Work::library_import, 1, server_limit::kShortJobs);
    queues_.try_emplace(api::Work::wait, server_limit::kWatchers, 0);
    auto made = HttpServer::make(service());
    if (!made) throw Refusal{Refusal::Kind::unavailable, made.error()};
    server = std::move(*made);
  }

  api::Session session;
  std::unique_ptr<HttpServer> server;
  std::string host;
  std::atomic<bool> is_closing{false};

 private:
  HttpService service() {
    HttpService all{.headers = {{"Content-Security-Policy",
                                 "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Referrer-Policy", "same-origin"},
                                {"Cache-Control", "no-store"}},
                    .most_connections = server_limit::kConnections};
    all.screen = [this](const HttpRequest& request) {
      const auto refusal = objection_to(request, host);
      return refusal ? std::optional(response_to(*refusal, language_in_query(request))) : std::nullopt;
    };
    all.explain = [](const HttpRequest& request, int status) {
      return response_to(HttpRefusal(refusal_for(status), status), language_in_query(request));
    };
    for (const HttpRoute& route : kHttpRoutes) {
      const std::string pattern = "/api/v1" + replaced(route.path, "*", "([^/]{1,64})") + "/?";
      for (const std::string_view method : split_words(route.methods)) {
        all.routes.push_back({std::string(method), pattern, std::bind_front(&Http::answer, this, route.route)});
      }
    }
    all.routes.push_back({"GET", "/(app/.*|common/.*)?", send_page_file});
    return all;
  }

  HttpResponse answer(std::string_view route, const HttpRequest& request) {
    Language language = language_in_query(request);
    try {
      const api::Request call(fields_of(request));
      language = call.language();
      api::Task task = session.prepare(route, call);
      if (!task.can_be_stopped) return {.content_type = kJsonType, .body = to_line(run_in_turn(task))};
      const bool streams = call.is_set("stream");
      return start_job(std::move(task), streams, route, language);
    } catch (const std::exception& error) {
      return response_to(HttpRefusal(api::refusal_of(error)), language);
    }
  }

  // If no place comes free soon, the request is refused.
  Json run_in_turn(const api::Task& task) {
    constexpr Milliseconds kPatience{10'000};
    if (task.work == api::Work::instant) return task.run({}, {});
    const WorkQueue::Ticket ticket(queues_.at(task.work));
    if (ticket.wait_for_place(kPatience)) return task.run({}, {});
    throw Refusal{Refusal::Kind::busy, {"the server is busy; try again soon", "服务器正忙；请稍后再试"}};
  }

  // The job runs beside this thread, which watches for the client to go away. A live one has sent what it found
  // so far, and so can give way to those who wait.
  HttpResponse start_job(api::Task task, bool streams, std::string_view route, Language language) {
    const bool is_live = streams && route == "analysis";
    const bool tells_turn = streams && (route == "review" || route == "library/import");
    const auto ticket = std::make_shared<WorkQueue::Ticket>(queues_.at(task.work));
    const auto provide = [this, task = std::move(task), ticket, is_live, tells_turn, streams,
                          language](const HttpStream& stream) {
      const auto is_abandoned = [&] { return !stream.is_open() || is_closing; };
      std::optional<std::size_t> told;
      Stopwatch since_told;
      // Also now and then when nothing has changed, so that the client can tell a long wait from a dead link.
      const auto tell_turn = [&] {
        const std::size_t turn = ticket->turn();
        if (!tells_turn || (told == turn && since_told.elapsed() < server_limit::kLongestSilence)) return;
        stream.write(to_line({{"queued", turn}}));
        told = turn;
        since_told = {};
      };
      while (!ticket->wait_for_place(Milliseconds(100))) {
        if (is_abandoned()) return false;
        tell_turn();
      }
      tell_turn();
      const Milliseconds longest = task.work == api::Work::review           ? server_limit::kLongestReview
                                   : task.work == api::Work::library_import ? server_limit::kLongestImport
                                                                            : server_limit::kCeilings.time;
      Signals signals;
      std::mutex mutex;
      const auto send = [&](const Json& json) {
        const std::string line = to_line(json);
        const std::lock_guard lock(mutex);
        if (!stream.write(line)) signals.stop = true;
      };
      auto result = std::async(std::launch::async, [&] {
        try {
          return task.run(signals, streams ? api::Progress(send) : api::Progress{});
        } catch (const std::exception& error) {
          return api::error_json(api::refusal_of(error), language);
        }
      });
      for (const Stopwatch stopwatch; result.wait_for(Milliseconds(30)) != std::future_status::ready;) {
        const std::lock_guard lock(mutex);
        tell_turn();
        const bool gives_way =
            is_live && stopwatch.elapsed() > server_limit::kShortestLiveAnalysis && ticket->is_place_wanted();
        if (is_abandoned() || gives_way || stopwatch.elapsed() > longest) signals.stop = true;
      }
      send(result.get());
      return true;
    };
    return {.content_type = streams ? "application/x-ndjson" : kJsonType, .stream = provide};
  }

  std::map<api::Work, WorkQueue> queues_;
};

Server::Server(api::Settings settings, int searches) : http_(std::make_unique<Http>(std::move(settings), searches)) {}
Server::~Server() = default;

Result<std::string> Server::listen(const std::string& host, std::optional<int> port) {
  constexpr int kUsualPort = 8090;
  http_->host = host;
  auto bound = http_->server->take_port(host, port.value_or(kUsualPort));
  if (!bound && !port) bound = http_->server->take_port(host, 0);
  if (!bound) {
    return phrase("cannot listen on {}:{}: {}", "无法监听 {}:{}：{}", host, port.value_or(kUsualPort),
                  describe_system_error(bound.error()));
  }
  const std::string shown = host == "0.0.0.0" || host == "::"     ? "localhost"
                            : host.find(':') != std::string::npos ? "[" + host + "]"
                                                                  : host;
  return fmt::format("http://{}:{}/", shown, *bound);
}

void Server::run(const Signals& signals) {
  auto serving = std::async(std::launch::async, [this] { http_->server->run(); });
  while (serving.wait_for(Milliseconds(50)) != std::future_status::ready) {
    if (!signals.stop || !http_->server->is_running() || http_->is_closing.exchange(true)) continue;
    http_->session.close();
    http_->server->stop();
  }
  serving.get();
}

}  // namespace chuhe
