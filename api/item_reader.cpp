#include "api/item_reader.hpp"

#include "api/routes.hpp"

namespace chuhe::api {
namespace {

Collection checked_collection(const Request& request) {
  check_encoding(request);
  return uploaded_collection(request);
}

}  // namespace

ItemReader::ItemReader(const Request& request)
    : collection_(checked_collection(request)),
      wording_(Json{{"lang", request.field("lang")}, {"notation", request.field("notation")}}) {}

std::optional<Json> ItemReader::next() {
  const auto record = collection_.next();
  return record ? std::optional(shown_item_json(*record, wording_)) : std::nullopt;
}

}  // namespace chuhe::api
