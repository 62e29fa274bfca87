#pragma once

#include <utility>

#include "text/tree.h"

namespace referee {

// How often each key of a result took each value. Results come in the same order every time, so finding a
// key is one comparison.
class Spread final : public Sink {
public:
    Spread() = default;
    Spread(const Spread&) = delete;
    Spread& operator=(const Spread&) = delete;
    ~Spread() override = default;

    // What each value put from now on counts for. It is read at each put, so it may be changing.
    void weigh_by(const double& weight) { weight_ = &weight; }
    void put(std::string_view key, Value value) override;
    bool enter(std::string_view key) override;
    void leave() override { open_.pop_back(); }
    // Adds another's keys to the table that is open.
    void merge(const Spread& other) { open_.back()->merge(other.root_); }
    void sort_keys() { root_.sort(); }

    // Each key as {p: {VALUE: chance}, mean}. With `intervals`, the weights were counts of samples, and a
    // number also has `ci`, the 95% confidence interval of its mean.
    [[nodiscard]] Tree tree(bool intervals) const { return root_.tree(intervals); }

private:
    struct Key {
        std::string name;
        std::vector<Key> keys{};
        std::size_t next = 0;  // where the next key is likely to be
        std::int64_t first = 0;
        std::vector<double> integers{};  // a weight for each from `first` up
        std::vector<std::pair<Value, double>> others{};

        Key& child(std::string_view wanted);
        void add(Value value, double weight);
        [[nodiscard]] std::vector<std::pair<Value, double>> weights() const;
        void merge(const Key& other);
        void sort();
        [[nodiscard]] Tree tree(bool intervals) const;
    };

    static constexpr double once = 1;
    Key root_;
    std::vector<Key*> open_{&root_};
    const double* weight_ = &once;
};

// Standard deviations either side of a mean that hold 95% of a normal distribution.
inline constexpr double z_95 = 1.959963984540054;

// The 95% Wilson interval of a proportion, which stays honest near 0 and 1.
std::pair<double, double> wilson_interval(double share, double samples);

}  // namespace referee
