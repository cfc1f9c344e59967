#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

// A part that is not known is 0.
struct Date {
  int year = 0;
  int month = 0;
  int day = 0;

  // The last day that it could be.
  Date latest() const { return {year, month == 0 ? 12 : month, day == 0 ? 31 : day}; }
  std::string to_text() const;                    // "1997-11-16", "1997-11" or "1997"
  auto operator<=>(const Date&) const = default;  // NOLINT(modernize-use-nullptr): it misreads the 0
};

// As files write them: 1997-11-16, 1955.5, 1963年8月15日, 19971116, 7/27/1989, 01-2-6. Of 3/4/1989, which could be
// March or April, only the year is taken.
std::optional<Date> parse_date(std::string_view text);

}  // namespace chuhe
