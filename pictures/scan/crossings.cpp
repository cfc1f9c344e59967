#include "pictures/scan/crossings.hpp"

#include <algorithm>

namespace chuhe {
namespace {

constexpr int kSmoothedRows = 5;
constexpr int kFaintestLine = 4;  // levels of brightness
constexpr int kShortestLine = 10;
constexpr int kLongestBreak = 2;

// A line that runs down a plane.
struct Trace {
  int top;
  std::vector<float> places{};  // its x in each row
  double total_contrast = 0;

  int length() const { return static_cast<int>(places.size()); }
  int end() const { return top + length(); }
  int column(int y) const { return static_cast<int>(std::lrint(places[y - top])); }
  double contrast() const { return total_contrast / length(); }
};

// How far each pixel of a row stands out from both its flanks, summed over the rows round it.
void measure_ridges(const Plane& plane, int y, LineShade shade, std::vector<int>& sums, std::vector<int>& ridges) {
  const int width = plane.width;
  const int sign = static_cast<int>(shade);
  const std::uint8_t* entering = plane.row(std::min(y + kSmoothedRows / 2, plane.height - 1));
  const std::uint8_t* leaving = plane.row(std::max(y - kSmoothedRows / 2 - 1, 0));
  int* sum = sums.data();
  int* ridge = ridges.data();
  for (int x = 0; x < width; ++x) sum[x] += sign * (entering[x] - leaving[x]);
  for (int x = kLineFlank; x < width - kLineFlank; ++x) {
    ridge[x] = sum[x] - std::max(sum[x - kLineFlank], sum[x + kLineFlank]);
  }
}

class Tracer {
 public:
  explicit Tracer(int width) : open_(width, Trace{-kLongestBreak - 2}) {}

  void add(int x, int y, float place, double contrast) {
    // The longest of the lines that have just ended beside this pixel goes on through it.
    Trace* before = nullptr;
    for (Trace* each : {&open_[x], &open_[x - 1], &open_[x + 1]}) {
      const bool is_near = each->end() <= y && each->end() >= y - kLongestBreak;
      if (is_near && each->length() > (before != nullptr ? before->length() : 0)) before = each;
    }
    Trace& trace = open_[x];
    if (before != &trace) close(trace, y);
    if (before != nullptr && before != &trace) std::swap(*before, trace);
    trace.places.resize(y + 1 - trace.top, place);
    trace.total_contrast += contrast;
  }

  std::vector<Trace> finish() && {
    for (Trace& trace : open_) close(trace, 0);
    return std::move(closed_);
  }

 private:
  void close(Trace& trace, int next_top) {
    if (trace.length() >= kShortestLine) closed_.push_back(trace);
    trace.top = next_top;
    trace.places.clear();
    trace.total_contrast = 0;
  }

  std::vector<Trace> open_;  // by the column in which each has ended so far
  std::vector<Trace> closed_;
};

std::vector<Trace> trace_lines(const Plane& plane, LineShade shade) {
  std::vector<int> sums(plane.width);
  std::vector<int> ridges(plane.width);
  for (int x = 0; x < plane.width; ++x) sums[x] = static_cast<int>(shade) * kSmoothedRows * plane.row(0)[x];
  for (int y = -kSmoothedRows / 2; y < 0; ++y) measure_ridges(plane, y, shade, sums, ridges);
  Tracer tracer(plane.width);
  for (int y = 0; y < plane.height; ++y) {
    measure_ridges(plane, y, shade, sums, ridges);
    const int* ridge = ridges.data();
    for (int x = kLineFlank; x < plane.width - kLineFlank; ++x) {
      if (ridge[x] < kFaintestLine * kSmoothedRows || ridge[x] <= ridge[x - 1] || ridge[x] < ridge[x + 1]) continue;
      const double lean = 0.49 * (ridge[x + 1] - ridge[x - 1]) / (2 * ridge[x] - ridge[x - 1] - ridge[x + 1]);
      tracer.add(x, y, static_cast<float>(x + lean), 1.0 * ridge[x] / kSmoothedRows);
    }
  }
  return std::move(tracer).finish();
}

}  // namespace

std::vector<Crossing> find_crossings(const Plane& plane, const Plane& turned, LineShade shade) {
  const std::vector<Trace> downs = trace_lines(plane, shade);
  const std::vector<Trace> acrosses = trace_lines(turned, shade);
  // Each line is marked two pixels wide, so that a slanting one cannot slip through another.
  std::vector<int> line_at(plane.levels.size(), -1);
  for (int index = 0; const Trace& down : downs) {
    for (int y = down.top; y < down.end(); ++y) std::fill_n(&line_at[y * plane.width + down.column(y)], 2, index);
    ++index;
  }
  std::vector<Crossing> crossings;
  for (int index = 0; const Trace& across : acrosses) {
    for (int x = across.top, last = -1; x < across.end(); ++x) {
      const int y = across.column(x);
      const int met = line_at[y * plane.width + x];
      if (met < 0 || met == last) continue;
      const Trace& down = downs[last = met];
      crossings.push_back({{down.places[y - down.top], across.places[x - across.top]},
                           index,
                           met,
                           std::min(across.length(), down.length()),
                           std::min(across.contrast(), down.contrast())});
    }
    ++index;
  }
  return crossings;
}

}  // namespace chuhe
