#include "web/server/server.hpp"

#include <httplib.h>

#include <future>
#include <map>

#include "core/stopwatch.hpp"
#include "core/text/words.hpp"
#include "platform/folders.hpp"
#include "platform/system_error.hpp"
#include "web/page_files.hpp"
#include "web/server/connection_threads.hpp"
#include "web/server/limits.hpp"
#include "web/server/request_check.hpp"
#include "web/server/work_queue.hpp"

namespace chuhe {
namespace {

constexpr const char* kJsonType = "application/json; charset=utf-8";

Language language_in_query(const httplib::Request& request) {
  return api::language_named(request.get_param_value("lang"));
}

void refuse(httplib::Response& response, const HttpRefusal& cause, Language language) {
  response.status = cause.status;
  response.set_content(to_line(api::error_json(cause.refusal, language)), kJsonType);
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

// The library lets its behaviour be changed only through the request's own headers.
void adjust_headers(const httplib::Request& request) {
  auto& headers = const_cast<httplib::Headers&>(request.headers);
  headers.erase("Accept-Encoding");  // on loopback or a local network, compression costs far more time than it saves
  if (!request.has_header("Content-Length")) headers.emplace("Content-Length", "0");  // or it waits for a body
}

// The library's own reading cuts a value at "=", which WXF has in C2=5.
httplib::Params query_of(const httplib::Request& request) {
  const std::string_view target = request.target;
  std::string escaped;
  for (const std::string_view pair : split_words(target.substr(std::min(target.find('?'), target.size())), "?&")) {
    const std::size_t value = std::min(pair.find('='), pair.size() - 1) + 1;
    escaped.append(pair.substr(0, value)).append(replaced(pair.substr(value), "=", "%3D")).append("&");
  }
  httplib::Params fields;
  httplib::detail::parse_query_text(escaped, fields);
  return fields;
}

Json fields_of(const httplib::Request& request) {
  Json fields = Json::object();
  if (request.path.ends_with("/import") && !request.get_header_value("Content-Type").starts_with("application/json")) {
    if (!request.body.empty()) fields["bytes"] = Json::binary({request.body.begin(), request.body.end()});
  } else if (!request.body.empty()) {
    fields = or_refuse(parse_item(request.body));
  }
  for (const auto& [name, value] : query_of(request)) fields.emplace(name, value);
  if (request.matches.size() > 1) fields["id"] = request.matches[1].str();
  return fields;
}

api::Settings with_ceilings(api::Settings settings) {
  settings.ceilings = server_limit::kCeilings;
  return settings;
}

void send_page_file(const httplib::Request& request, httplib::Response& response) {
  const std::string name = request.path == "/" ? "app/index.html" : request.path.substr(1);
  const auto content = page_file(name);
  const std::string extension = extension_of(name);
  if (!content) {
    response.status = 404;
    return;
  }
  response.set_content(content->data(), content->size(),
                       extension == ".js"     ? "text/javascript"
                       : extension == ".css"  ? "text/css"
                       : extension == ".svg"  ? "image/svg+xml"
                       : extension == ".html" ? "text/html; charset=utf-8"
                                              : "text/plain; charset=utf-8");
}

}  // namespace

class Server::Http : public httplib::Server {
 public:
  Http(api::Settings settings, int searches) : session(with_ceilings(std::move(settings))) {
    // Each kind of work has its own places, so that none can crowd out another. Reviews get fewer, since each must end
    // within its time however busy the cores are.
    queues_.try_emplace(api::Work::search, searches, server_limit::kWaiting);
    queues_.try_emplace(api::Work::review, (searches + 1) / 2, server_limit::kWaiting);
    queues_.try_emplace(api::Work::puzzle, searches, server_limit::kWaiting);
    queues_.try_emplace(api::Work::short_job, server_limit::kShortJobs, server_limit::kWaiting);
    queues_.try_emplace(api::Work::wait, server_limit::kWatchers, 0);
    // A connection has a thread to itself, and most of them only wait.
    new_task_queue = [] { return new ConnectionThreads(server_limit::kConnections); };
    set_tcp_nodelay(true);
    set_keep_alive_timeout(2);
    // The body of a request that is refused unread must never be taken for the next request.
    set_keep_alive_max_count(1);
    // Without the library's SO_REUSEPORT, under which two servers would share a port's requests.
    set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    set_default_headers(
        {{"Content-Security-Policy", "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Referrer-Policy", "same-origin"},
         {"Cache-Control", "no-store"}});
    set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      adjust_headers(request);
      const auto refusal = objection_to(request, host);
      if (refusal) refuse(response, *refusal, language_in_query(request));
      return refusal ? HandlerResponse::Handled : HandlerResponse::Unhandled;
    });
    set_error_handler(Handler([](const httplib::Request& request, httplib::Response& response) {
      if (!response.body.empty()) return;
      refuse(response, HttpRefusal(refusal_for(response.status), response.status), language_in_query(request));
    }));
    for (const HttpRoute& route : kHttpRoutes) add(route);
    Get("/(app/.*|common/.*)?", send_page_file);
  }

  // The library's own queue holds five, which makes the sixth of a burst of clients wait a second.
  void lengthen_backlog() { ::listen(svr_sock_, SOMAXCONN); }

  api::Session session;
  std::string host;
  std::atomic<bool> is_closing{false};

 private:
  void add(const HttpRoute& route) {
    const auto handle = [this, route](const httplib::Request& request, httplib::Response& response) {
      Language language = language_in_query(request);
      try {
        const api::Request call(fields_of(request));
        language = call.language();
        api::Task task = session.prepare(route.route, call);
        if (!task.can_be_stopped) return response.set_content(to_line(run_in_turn(task)), kJsonType);
        const bool streams = call.is_set("stream");
        start_job(std::move(task), streams, streams && route.route == "analysis", language, response);
      } catch (const std::exception& error) {
        refuse(response, HttpRefusal(api::refusal_of(error)), language);
      }
    };
    const std::string pattern = "/api/v1" + replaced(route.path, "*", "([^/]{1,64})") + "/?";
    if (route.methods.starts_with("GET")) Get(pattern, handle);
    if (route.methods.ends_with("POST")) Post(pattern, handle);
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
  void start_job(api::Task task, bool streams, bool is_live, Language language, httplib::Response& response) {
    const auto ticket = std::make_shared<WorkQueue::Ticket>(queues_.at(task.work));
    const auto provide = [this, task = std::move(task), ticket, is_live, streams, language](std::size_t,
                                                                                            httplib::DataSink& sink) {
      const auto is_abandoned = [&] { return !sink.is_writable() || !is_running() || is_closing; };
      while (!ticket->wait_for_place(Milliseconds(100))) {
        if (is_abandoned()) return false;
      }
      Signals signals;
      std::mutex mutex;
      const auto send = [&](const Json& json) {
        const std::string line = to_line(json);
        const std::lock_guard lock(mutex);
        if (!sink.write(line.data(), line.size())) signals.stop = true;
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
        const bool gives_way =
            is_live && stopwatch.elapsed() > server_limit::kShortestLiveAnalysis && ticket->is_place_wanted();
        if (is_abandoned() || gives_way || stopwatch.elapsed() > server_limit::kCeilings.time) signals.stop = true;
      }
      send(result.get());
      sink.done();
      return true;
    };
    response.set_chunked_content_provider(streams ? "application/x-ndjson" : kJsonType, provide);
  }

  std::map<api::Work, WorkQueue> queues_;
};

Server::Server(api::Settings settings, int searches) : http_(std::make_unique<Http>(std::move(settings), searches)) {}
Server::~Server() = default;

Result<std::string> Server::listen(const std::string& host, std::optional<int> port) {
  constexpr int kUsualPort = 8090;
  http_->host = host;
  int bound = port.value_or(kUsualPort);
  errno = EADDRNOTAVAIL;
  if (bound == 0 || !http_->bind_to_port(host, bound)) {
    bound = port.value_or(0) == 0 ? http_->bind_to_any_port(host) : -1;
  }
  if (bound < 0) {
    return phrase("cannot listen on {}:{}: {}", "无法监听 {}:{}：{}", host, port.value_or(kUsualPort),
                  describe_system_error(errno));
  }
  http_->lengthen_backlog();
  const std::string shown = host == "0.0.0.0" || host == "::"     ? "localhost"
                            : host.find(':') != std::string::npos ? "[" + host + "]"
                                                                  : host;
  return fmt::format("http://{}:{}/", shown, bound);
}

void Server::run(const Signals& signals) {
  auto serving = std::async(std::launch::async, [this] { http_->listen_after_bind(); });
  while (serving.wait_for(Milliseconds(50)) != std::future_status::ready) {
    if (!signals.stop || !http_->is_running() || http_->is_closing.exchange(true)) continue;
    http_->session.close();
    http_->stop();
  }
  serving.get();
}

}  // namespace chuhe
