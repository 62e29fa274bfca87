#include "analysis/spread.h"

#include <algorithm>
#include <cmath>

#include "analysis/statistics.h"
#include "text/numbers.h"

namespace referee {

Spread::Key& Spread::Key::child(std::string_view wanted) {
    if (next >= keys.size()) next = 0;
    if (keys.empty() || keys[next].name != wanted) {
        const auto known = places.find(wanted);
        next = known != places.end() ? known->second : places.emplace(wanted, keys.size()).first->second;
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
    if (value.is_number()) {
        numbers[value.number()] += weight;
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
    all.insert(all.end(), numbers.begin(), numbers.end());
    for (std::size_t i = 0; i < integers.size(); ++i) {
        if (integers[i] > 0) all.emplace_back(first + static_cast<std::int64_t>(i), integers[i]);
    }
    if (all.size() == 1 && all[0].first.is_flag()) all.emplace_back(!all[0].first.flag(), 0);
    std::ranges::sort(all, [](const auto& a, const auto& b) {
        // Words sort first, so that a key that may be a word or a number gets no mean.
        if (a.first.is_number() != b.first.is_number()) return b.first.is_number();
        return a.first.is_number() ? a.first.number() < b.first.number() : a.first.text() < b.first.text();
    });
    return all;
}

void Spread::Key::merge(const Key& other) {
    results += other.results;
    for (const auto& [value, weight] : other.weights()) add(value, weight);
    for (const Key& key : other.keys) child(key.name).merge(key);
}

void Spread::Key::sort() {
    std::ranges::sort(keys, {}, &Key::name);
    for (std::size_t place = 0; place < keys.size(); ++place) {
        places[keys[place].name] = place;
        keys[place].sort();
    }
}

Tree Spread::Key::tree(bool intervals, double whole) const {
    Tree out;
    for (const Key& key : keys) out.add(key.name, key.tree(intervals, whole));
    const auto all = weights();
    if (all.empty()) return out;
    double total = 0;
    double sum = 0;
    double largest = 0;
    for (const auto& [value, weight] : all) {
        total += weight;
        sum += weight * value.number();
        largest = std::max(largest, std::abs(value.number()));
    }
    if (const double lacking = whole - total; tidy(lacking, whole) > 0) {
        const Value sample = all.front().first;
        Key filled = *this;
        filled.add(sample.is_flag()     ? Value(false)
                   : sample.is_number() ? Value(0)
                                        : Value::of("none"),
                   lacking);
        return filled.tree(intervals, 0);
    }
    Tree& chances = out.add("p", Tree{});
    double squares = 0;
    const double mean = sum / total;
    for (const auto& [value, weight] : all) {
        chances.add(value.text(), tidy(weight / total));
        squares += weight * (value.number() - mean) * (value.number() - mean);
    }
    if (!all.front().first.is_number()) return out;
    out.add("mean", tidy(mean, all.front().first.number() < 0 ? largest : 0));
    if (intervals && total > 1) {
        const double margin =
            squares > 0 ? t_95(std::llround(total) - 1) * std::sqrt(squares / (total - 1) / total) : 0;
        Tree& interval = out.add("ci", Tree{});
        interval.add("low", tidy(mean - margin));
        interval.add("high", tidy(mean + margin));
    }
    return out;
}

void Spread::add(std::string_view key, Value value, double weight) {
    if (!value.is_list() && !value.is_none()) open_.back()->child(key).add(value, weight);
}

bool Spread::enter(std::string_view key) {
    open_.push_back(&open_.back()->child(key));
    return true;
}

}  // namespace referee
