#pragma once

#include "platform/http_server.hpp"
#include "web/server/http_routes.hpp"

namespace chuhe {

// Why a request is refused on its headers alone, before its body is read.
std::optional<HttpRefusal> objection_to(const HttpRequest& request, const std::string& listening_on);

bool is_from_this_computer(const HttpRequest& request);

}  // namespace chuhe
