#include "platform/http_server.hpp"

#include <dlfcn.h>

#include "platform/environment.hpp"

namespace chuhe {
namespace {

Path find_http_plugin() {
  Path installed = find_companion(CHUHE_HTTP_PLUGIN);
#ifdef CHUHE_BUILD_FOLDER
  // For the tests, and for a program that was copied out of its build folder.
  if (installed.empty()) return Path(CHUHE_BUILD_FOLDER) / CHUHE_HTTP_PLUGIN;
#endif
  return installed;
}

}  // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::make(const HttpService& service) {
  const Path file = find_http_plugin();
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
    return phrase("the server needs {}, beside chuhe or in ../libexec/chuhe",
                  "服务器需要 {}，它应在 chuhe 旁边或 ../libexec/chuhe 里", std::string_view(CHUHE_HTTP_PLUGIN));
  }
  void* plugin = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = plugin != nullptr ? dlsym(plugin, "chuhe_make_http_server") : nullptr;
  if (entry == nullptr) return phrase("cannot load the server: {}", "无法加载服务器：{}", std::string(dlerror()));
  return std::unique_ptr<HttpServer>(reinterpret_cast<decltype(&chuhe_make_http_server)>(entry)(service));
}

}  // namespace chuhe
