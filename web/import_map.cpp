#include "web/import_map.hpp"

#include "embedded/page_file.hpp"
#include "platform/path.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {
namespace {

std::string data_url(std::string_view script) {
  std::string url = "data:text/javascript;charset=utf-8,";
  for (const char byte : script) {
    const bool is_special = std::string_view("%#<\t\r\n").find(byte) != std::string_view::npos;
    url += is_special ? fmt::format("%{:02X}", static_cast<int>(byte)) : std::string{byte};
  }
  return url;
}

// Nothing can be relative to a data: URL, so each import is given the path that the map knows it by.
void add_module(Json& imports, const std::string& name) {
  constexpr std::string_view kRelativeImport = " from \".";
  if (imports.contains(name)) return;
  imports[name] = nullptr;
  std::string script(embedded::page_file(name).value());
  for (std::size_t at = 0; (at = script.find(kRelativeImport, at)) != std::string::npos;) {
    at += kRelativeImport.size() - 1;
    const std::size_t length = script.find('"', at) - at;
    const std::string other =
        (Path(name).parent_path() / script.substr(at, length)).lexically_normal().generic_string();
    script.replace(at, length, other);
    add_module(imports, other);
  }
  imports[name] = data_url(script);
}

}  // namespace

std::string import_map(const std::string& entry) {
  Json imports = Json::object();
  add_module(imports, entry);
  return to_line({{"imports", std::move(imports)}});
}

}  // namespace chuhe
