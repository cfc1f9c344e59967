#pragma once

#include <string>

namespace chuhe {

// Another site's page can reach a server on loopback by pointing a name of its own at it, so a request's Host must be
// an address in digits, localhost, this machine's name, or the name that the server listens on.
bool is_own_host(const std::string& host_header, const std::string& listening_on);

}  // namespace chuhe
