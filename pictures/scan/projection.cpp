#include "pictures/scan/projection.hpp"

namespace chuhe {
namespace {

constexpr int kUnknowns = 8;
using Equation = std::array<double, kUnknowns + 1>;  // the last is its right-hand side

// Normal equations are positive definite, so they need no pivoting.
std::array<double, kUnknowns> solution_of(std::array<Equation, kUnknowns> equations) {
  for (int pivot = 0; pivot < kUnknowns; ++pivot) {
    for (int row = 0; row < kUnknowns; ++row) {
      if (row == pivot) continue;
      const double factor = equations[row][pivot] / equations[pivot][pivot];
      for (int column = pivot; column <= kUnknowns; ++column) {
        equations[row][column] -= factor * equations[pivot][column];
      }
    }
  }
  std::array<double, kUnknowns> unknowns{};
  for (int row = 0; row < kUnknowns; ++row) unknowns[row] = equations[row][kUnknowns] / equations[row][row];
  return unknowns;
}

}  // namespace

Projection Projection::fitted(std::span<const Match> matches) {
  constexpr double kDislikeOfSlant = 1;
  Projection result;
  result.origin_ = matches.front().in_picture;
  result.unit_ = (matches.back().in_picture - result.origin_).length() /
                 (matches.back().on_grid - matches.front().on_grid).length();
  std::array<Equation, kUnknowns> normal{};
  for (int row = 0; row < kUnknowns; ++row) normal[row][row] = row < 6 ? 1e-9 : kDislikeOfSlant;
  for (const Match& match : matches) {
    const auto [x, y] = match.on_grid;
    const auto [u, v] = (match.in_picture - result.origin_) * (1 / result.unit_);
    for (const Equation& equation :
         {Equation{x, y, 1, 0, 0, 0, -x * u, -y * u, u}, Equation{0, 0, 0, x, y, 1, -x * v, -y * v, v}}) {
      for (int row = 0; row < kUnknowns; ++row) {
        for (int column = 0; column <= kUnknowns; ++column) normal[row][column] += equation[row] * equation[column];
      }
    }
  }
  result.terms_ = solution_of(normal);
  return result;
}

bool Projection::is_square_at(Point on_grid, double step) const {
  constexpr double kMostRatio = 1.6;
  const Projection& place = *this;
  const Point across = place(on_grid + Point{1, 0}) - place(on_grid);
  const Point down = place(on_grid + Point{0, 1}) - place(on_grid);
  const auto fits = [step](Point side) {
    return side.length() < kMostRatio * step && step < kMostRatio * side.length();
  };
  return fits(across) && fits(down) && (across.unit().aside() - down.unit()).length() < 0.5;
}

double Projection::step_at(Point on_grid) const {
  const Projection& place = *this;
  const Point here = place(on_grid);
  return ((place(on_grid + Point{1, 0}) - here).length() + (place(on_grid + Point{0, 1}) - here).length()) / 2;
}

}  // namespace chuhe
