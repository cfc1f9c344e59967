#include "train/spsa.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <random>

#include "platform/checksummed_format.hpp"
#include "tables/zobrist.hpp"

namespace chuhe {
namespace {

constexpr int kSpsaFormatVersion = 1;
// Spall's exponents for how the steps and the gain shrink.
constexpr double kStepDecay = 0.101;
constexpr double kGainDecay = 0.602;
// At the end of a run, a game's lead moves a value by this share of its step.
constexpr double kLastGain = 0.004;

}  // namespace

Spsa::Spsa(std::vector<Tunable> tunables, int iterations, std::uint64_t seed)
    : tunables_(std::move(tunables)), iterations_(iterations), seed_(seed) {
  for (const Tunable& tunable : tunables_) values_.push_back(tunable.value);
}

std::optional<Phrase> Spsa::resume(std::string_view text) {
  const auto json = nlohmann::json::parse(text, nullptr, false);
  const auto has_count = [&json](const char* field) {
    return json.contains(field) && json[field].is_number_unsigned();
  };
  if (!has_count("format_version")) return Phrase{"it is not a file of tuned values", "这不是调参结果文件"};
  if (auto fault = fault_of_version(json["format_version"], kSpsaFormatVersion)) return fault;
  if (!has_count("iterations") || !has_count("done") || json["done"] > json["iterations"] || !json.contains("values")) {
    return damaged_file();
  }
  const Phrase is_another_run{"it was made for other parameters or another number of iterations",
                              "它所用的参数或迭代次数与这次不同"};
  const nlohmann::json& saved = json["values"];
  if (json["iterations"] != iterations_ || saved.size() != tunables_.size()) return is_another_run;
  std::vector<double> values;
  for (const Tunable& tunable : tunables_) {
    const auto value = saved.find(std::string(tunable.name));
    if (value == saved.end()) return is_another_run;
    if (!value->is_number() || *value < tunable.least || *value > tunable.most) return damaged_file();
    values.push_back(*value);
  }
  values_ = std::move(values);
  started_ = done_ = json["done"];
  return std::nullopt;
}

std::string Spsa::serialise() const {
  nlohmann::ordered_json json{{"format_version", kSpsaFormatVersion}, {"iterations", iterations_}, {"done", done_}};
  for (std::size_t index = 0; index < tunables_.size(); ++index) {
    json["values"][std::string(tunables_[index].name)] = values_[index];
  }
  return json.dump(2) + '\n';
}

std::optional<Spsa::Trial> Spsa::next_trial() {
  if (started_ == iterations_) return std::nullopt;
  Trial trial{++started_};
  std::mt19937_64 random(scramble(seed_) + trial.number);
  const double width = std::pow(static_cast<double>(iterations_) / trial.number, kStepDecay);
  for (std::size_t index = 0; index < tunables_.size(); ++index) {
    const Tunable& tunable = tunables_[index];
    const double offset = trial.offsets.emplace_back((random() % 2 == 0 ? width : -width) * tunable.step);
    // Rounding at random lets a small whole number feel a change of less than one.
    const double dither = static_cast<double>(random() % 1024) / 1024;
    const auto whole = [&](double value) {
      return std::clamp(static_cast<int>(std::floor(value + dither)), tunable.least, tunable.most);
    };
    trial.plus.push_back(whole(values_[index] + offset));
    trial.minus.push_back(whole(values_[index] - offset));
  }
  return trial;
}

void Spsa::learn(const Trial& trial, int lead) {
  const double settling = iterations_ / 10.0;
  const double gain = kLastGain * std::pow((settling + iterations_) / (settling + trial.number), kGainDecay);
  for (std::size_t index = 0; index < tunables_.size(); ++index) {
    const Tunable& tunable = tunables_[index];
    const double change = gain * tunable.step * tunable.step * lead / trial.offsets[index];
    values_[index] = std::clamp<double>(values_[index] + change, tunable.least, tunable.most);
  }
  ++done_;
}

}  // namespace chuhe
