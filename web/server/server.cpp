#include "web/server/server.hpp"

#include <httplib.h>

#include <future>

#include "core/text/words.hpp"
#include "platform/folders.hpp"
#include "platform/system_error.hpp"
#include "web/page_files.hpp"
#include "web/server/connection_threads.hpp"
#include "web/server/request_check.hpp"

namespace chuhe {
namespace {

// More than all who may work or wait, so that a move is always answered.
constexpr int kMostConnections = 800;
constexpr const char* kJsonType = "application/json; charset=utf-8";

Json error_json(const Phrase& message, Language language) { return {{"error", message.in(language)}}; }

Language language_in_query(const httplib::Request& request) { return language_named(request.get_param_value("lang")); }

void refuse(httplib::Response& response, const ApiRefusal& refusal, Language language) {
  response.status = refusal.status;
  response.set_content(to_line(error_json(refusal.message, language)), kJsonType);
}

// The library lets its behaviour be changed only through the request's own headers.
void adjust_headers(const httplib::Request& request) {
  auto& headers = const_cast<httplib::Headers&>(request.headers);
  headers.erase("Accept-Encoding");  // on loopback or a local network, compression costs far more time than it saves
  if (!request.has_header("Content-Length")) headers.emplace("Content-Length", "0");  // or it waits for a body
}

// Whatever the exception in hand is, as a client should hear of it.
ApiRefusal current_refusal() try { throw; } catch (const ApiRefusal& refusal) {
  return refusal;
} catch (const HallRefusal& refusal) {
  return {refusal.kind == HallRefusal::Kind::not_found ? 404 : 429, refusal.message};
} catch (const DatabaseFault& fault) {
  return {500, fault.message};
} catch (const std::exception& error) {
  return {500, {error.what(), error.what()}};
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

ApiCall call_of(const httplib::Request& request) {
  Json fields = Json::object();
  const bool is_file =
      request.path.ends_with("/import") && !request.get_header_value("Content-Type").starts_with("application/json");
  if (!request.body.empty() && !is_file) {
    auto parsed = parse_item(request.body);
    if (!parsed) throw ApiRefusal{400, parsed.error()};
    fields = std::move(*parsed);
  }
  for (const auto& [name, value] : query_of(request)) fields.emplace(name, value);
  return {std::move(fields), is_file ? request.body : "", request.matches.size() > 1 ? request.matches[1].str() : ""};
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
  explicit Http(const ServerSettings& settings) : services(settings) {
    // A connection has a thread to itself, and most of them only wait.
    new_task_queue = [] { return new ConnectionThreads(kMostConnections); };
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
      const Phrase cause =
          response.status == 404
              ? Phrase{"there is nothing at this address for this method", "这个地址不存在，或不支持这种请求方法"}
          : response.status == 413 ? Phrase{"the body is too large for a form; send it as application/json",
                                            "作为表单太大了；请用 application/json 发送"}
                                   : Phrase{"the request is malformed", "请求的格式不对"};
      if (response.body.empty()) refuse(response, {response.status, cause}, language_in_query(request));
    }));
    for (const auto& group : {study_routes(), file_routes(), game_routes()}) {
      for (const Route& route : group) add(route);
    }
    Get("/(app/.*|common/.*)?", send_page_file);
  }

  // The library's own queue holds five, which makes the sixth of a burst of clients wait a second.
  void lengthen_backlog() { ::listen(svr_sock_, SOMAXCONN); }

  Services services;
  std::string host;

 private:
  void add(const Route& route) {
    const auto handle = [this, route](const httplib::Request& request, httplib::Response& response) {
      Language language = language_in_query(request);
      try {
        const ApiCall call = call_of(request);
        language = call.language();
        call.notation();  // so that a change is never made and then answered with a refusal
        if (route.answer != nullptr) return response.set_content(to_line(route.answer(services, call)), kJsonType);
        // The ticket comes first, since preparing may change a game.
        const auto ticket = std::make_shared<WorkQueue::Ticket>(services.queues[route.work]);
        const bool is_live = route.path == "/analysis" && call.is_set("stream");
        start_job(route.prepare(services, call), ticket, is_live, call, response);
      } catch (...) {
        refuse(response, current_refusal(), language);
      }
    };
    const std::string pattern = "/api/v1" + replaced(route.path, "*", "([^/]{1,64})") + "/?";
    if (route.methods.starts_with("GET")) Get(pattern, handle);
    if (route.methods.ends_with("POST")) Post(pattern, handle);
  }

  // The job runs beside this thread, which watches for the client to go away. A live one has sent what it found
  // so far, and so can give way to those who wait.
  void start_job(Job job, const std::shared_ptr<WorkQueue::Ticket>& ticket, bool is_live, const ApiCall& call,
                 httplib::Response& response) {
    const bool streams = call.is_set("stream");
    const auto provide = [this, job = std::move(job), ticket, is_live, streams, language = call.language()](
                             std::size_t, httplib::DataSink& sink) {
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
          return job(
              signals, streams ? Progress(send) : [](const Json&) {});
        } catch (...) {
          return error_json(current_refusal().message, language);
        }
      });
      for (const Stopwatch stopwatch; result.wait_for(Milliseconds(30)) != std::future_status::ready;) {
        const std::lock_guard lock(mutex);
        const bool gives_way =
            is_live && stopwatch.elapsed() > api_limit::kShortestLiveAnalysis && ticket->is_place_wanted();
        if (is_abandoned() || gives_way || stopwatch.elapsed() > api_limit::kSearchTime) signals.stop = true;
      }
      send(result.get());
      sink.done();
      return true;
    };
    response.set_chunked_content_provider(streams ? "application/x-ndjson" : kJsonType, provide);
  }

 public:
  std::atomic<bool> is_closing{false};
};

Server::Server(const ServerSettings& settings) : http_(std::make_unique<Http>(settings)) {}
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
    http_->services.hall.close();
    http_->stop();
  }
  serving.get();
}

}  // namespace chuhe
