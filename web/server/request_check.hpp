#pragma once

#include "web/server/api.hpp"

namespace httplib {
struct Request;
}

namespace chuhe {

// Why a request is refused on its headers alone, before its body is read.
std::optional<ApiRefusal> objection_to(const httplib::Request& request, const std::string& listening_on);

}  // namespace chuhe
