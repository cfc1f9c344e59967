#include "web/server/host_check.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <array>

#include "core/text/unicode.hpp"

namespace chuhe {

bool is_own_host(const std::string& host_header, const std::string& listening_on) {
  const bool is_bracketed = host_header.starts_with('[');
  const std::string name = ascii_lower(is_bracketed ? host_header.substr(1, host_header.find(']') - 1)
                                                    : host_header.substr(0, host_header.find(':')));
  const auto is_loopback = [](const std::string& host) {
    in_addr address{};
    return host == "localhost" || host == "::1" ||
           (inet_pton(AF_INET, host.c_str(), &address) == 1 && host.starts_with("127."));
  };
  if (is_loopback(name) || is_loopback(listening_on)) return is_loopback(name);
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  in6_addr address{};
  return inet_pton(is_bracketed ? AF_INET6 : AF_INET, name.c_str(), &address) == 1 ||
         same_letters(name, listening_on) || same_letters(name, machine.data()) ||
         same_letters(name, std::string(machine.data()) + ".local");
}

}  // namespace chuhe
