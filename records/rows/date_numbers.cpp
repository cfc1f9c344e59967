#include "records/rows/date_numbers.hpp"

#include <chrono>

#include "core/text/words.hpp"
#include "records/date.hpp"

namespace chuhe {

std::optional<std::string> date_of_serial(double days) {
  constexpr double kLastDay = 2'958'465;
  if (!(days >= 0 && days <= kLastDay)) return std::nullopt;
  const std::chrono::sys_days epoch = std::chrono::year(1899) / 12 / 30;
  const std::chrono::year_month_day day = epoch + std::chrono::days(static_cast<int>(days));
  return Date{static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
              static_cast<int>(static_cast<unsigned>(day.day()))}
      .to_text();
}

// The ranges leave out a year, and dates such as 202403, 20240315 and 202403151030.
std::optional<std::string> date_of_number(std::string_view cell) {
  constexpr double kSerialOf1970 = 25'569;
  constexpr double kSecondsADay = 86'400;
  const double number = parse_number<double>(cell).value_or(0);
  if (number >= 1e4 && number < 1e5) return date_of_serial(number);
  if (number >= 1e8 && number < 1.9e9) return date_of_serial(kSerialOf1970 + number / kSecondsADay);
  if (number >= 3e11 && number < 4e12) return date_of_serial(kSerialOf1970 + number / 1000 / kSecondsADay);
  return std::nullopt;
}

}  // namespace chuhe
