#pragma once

#include <cassert>
#include <utility>
#include <variant>

#include "core/text/phrase.hpp"

namespace chuhe {

// A value, or why bad input kept it from being made. Broken invariants are assertions instead.
template <class Value, class Error = Phrase>
class [[nodiscard]] Result {
 public:
  // Implicit, so that a function can simply return either one.
  Result(const Value& value) : content_(value) {}
  Result(Value&& value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  Value& operator*() { return std::get<0>(content_); }
  const Value& operator*() const { return std::get<0>(content_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<Value, Error> content_;
};

}  // namespace chuhe
