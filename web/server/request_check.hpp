#pragma once

#include "web/server/http_routes.hpp"

namespace httplib {
struct Request;
}

namespace chuhe {

// Why a request is refused on its headers alone, before its body is read.
std::optional<HttpRefusal> objection_to(const httplib::Request& request, const std::string& listening_on);

}  // namespace chuhe
