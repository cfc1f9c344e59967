#pragma once

#include "api/request.hpp"
#include "records/collection.hpp"

namespace chuhe::api {

// The `items` of the route `import`, one at a time, however many there are.
class ItemReader {
 public:
  // It takes that route's fields, and throws a Refusal.
  explicit ItemReader(const Request& request);

  std::optional<Json> next();

 private:
  Collection collection_;
  Request wording_;  // without the file
};

}  // namespace chuhe::api
