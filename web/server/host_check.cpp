#include "web/server/host_check.hpp"

#include "core/text/unicode.hpp"
#include "platform/environment.hpp"
#include "platform/ip_address.hpp"

namespace chuhe {

bool is_own_host(const std::string& host_header, const std::string& listening_on) {
  const bool is_bracketed = host_header.starts_with('[');
  const std::string name = ascii_lower(is_bracketed ? host_header.substr(1, host_header.find(']') - 1)
                                                    : host_header.substr(0, host_header.find(':')));
  const auto is_loopback = [](const std::string& host) {
    return host == "localhost" || host == "::1" || (is_ipv4_address(host) && host.starts_with("127."));
  };
  if (is_loopback(name) || is_loopback(listening_on)) return is_loopback(name);
  const std::string machine = machine_name();
  return (is_bracketed ? is_ipv6_address(name) : is_ipv4_address(name)) || same_letters(name, listening_on) ||
         same_letters(name, machine) || same_letters(name, machine + ".local");
}

}  // namespace chuhe
