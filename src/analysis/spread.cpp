#include "analysis/spread.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"

namespace referee {

Spread::Key& Spread::Key::child(std::string_view wanted) {
    if (next >= keys.size()) next = 0;
    if (keys.empty() || keys[next].name != wanted) {
        next = static_cast<std::size_t>(std::ranges::find(keys, wanted, &Key::name) - keys.begin());
        if (next == keys.size()) keys.push_back({std::string(wanted)});
    }
    return keys[next++];
}

void Spread::Key::add(Value value, double weight) {
    constexpr std::int64_t widest = 100'000;
    const std::int64_t number = value.integer();
    if (value.is_integer() && number > -widest && number < widest) {
        if (integers.empty()) first = number;
        if (number < first)
            integers.insert(integers.begin(), static_cast<std::size_t>(std::exchange(first, number) - number),
                            0);
        const auto place = static_cast<std::size_t>(number - first);
        if (place >= integers.size()) integers.resize(place + 1);
        integers[place] += weight;
        return;
    }
    for (auto& [known, sum] : others) {
        if (known != value) continue;
        sum += weight;
        return;
    }
    others.emplace_back(value, weight);
}

std::vector<std::pair<Value, double>> Spread::Key::weights() const {
    auto all = others;
    for (std::size_t i = 0; i < integers.size(); ++i) {
        if (integers[i] > 0) all.emplace_back(first + static_cast<std::int64_t>(i), integers[i]);
    }
    if (all.size() == 1 && all[0].first.is_flag()) all.emplace_back(!all[0].first.flag(), 0);
    std::ranges::sort(all, [](const auto& a, const auto& b) {
        return a.first.is_number() && b.first.is_number() ? a.first.number() < b.first.number()
                                                          : a.first.text() < b.first.text();
    });
    return all;
}

void Spread::Key::merge(const Key& other) {
    for (const auto& [value, weight] : other.weights()) add(value, weight);
    for (const Key& key : other.keys) child(key.name).merge(key);
}

void Spread::Key::sort() {
    std::ranges::sort(keys, {}, &Key::name);
    for (Key& key : keys) key.sort();
}

Tree Spread::Key::tree(bool intervals) const {
    Tree out;
    for (const Key& key : keys) out.add(key.name, key.tree(intervals));
    const auto all = weights();
    if (all.empty()) return out;
    double total = 0;
    double sum = 0;
    for (const auto& [value, weight] : all) {
        total += weight;
        sum += weight * value.number();
    }
    Tree& chances = out.add("p", Tree{});
    double squares = 0;
    const double mean = sum / total;
    for (const auto& [value, weight] : all) {
        chances.add(value.text(), weight / total);
        squares += weight * (value.number() - mean) * (value.number() - mean);
    }
    if (!all.front().first.is_number()) return out;
    out.add("mean", mean);
    if (intervals) {
        const double margin = total > 1 ? z_95 * std::sqrt(squares / (total - 1) / total) : 0;
        Tree& interval = out.add("ci", Tree{});
        interval.add("low", mean - margin);
        interval.add("high", mean + margin);
    }
    return out;
}

void Spread::put(std::string_view key, Value value) {
    if (!value.is_list() && !value.is_none()) open_.back()->child(key).add(value, *weight_);
}

bool Spread::enter(std::string_view key) {
    open_.push_back(&open_.back()->child(key));
    return true;
}

std::pair<double, double> wilson_interval(double share, double samples) {
    const double pull = z_95 * z_95 / samples;
    const double centre = (share + (pull / 2)) / (1 + pull);
    const double margin =
        z_95 * std::sqrt((share * (1 - share) / samples) + (pull / samples / 4)) / (1 + pull);
    return {share > 0 ? centre - margin : 0, share < 1 ? centre + margin : 1};
}

}  // namespace referee
