#include "platform/ip_address.hpp"

#include <asio/ip/address.hpp>

namespace chuhe {

bool is_ipv4_address(const std::string& text) {
  std::error_code error;
  asio::ip::make_address_v4(text, error);
  return !error;
}

bool is_ipv6_address(const std::string& text) {
  std::error_code error;
  asio::ip::make_address_v6(text, error);
  return !error && text.find('%') == std::string::npos;  // Asio takes any name after it for an interface's
}

}  // namespace chuhe
