#pragma once

#include <map>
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

    // Sets the weight of each value put from now on. `weight` is read at each put, so it may keep changing.
    void weigh_by(const double& weight) { weight_ = &weight; }
    void put(std::string_view key, Value value) override { add(key, value, *weight_); }
    void add(std::string_view key, Value value, double weight);
    bool enter(std::string_view key) override;
    void leave() override { open_.pop_back(); }
    // Call after each whole result, so that a key that some results lack can be detected.
    void end_result() { root_.results += *weight_; }
    // Merges another spread's keys into the map that is open.
    void merge(const Spread& other) { open_.back()->merge(other.root_); }
    void sort_keys() { root_.sort(); }

    struct Form {
        // The weights were counts of samples, so a number also has `ci`, the 95% confidence interval of its
        // mean.
        bool intervals = false;
        // A key that a result lacked, as when a unit held its fire, counts there as 0, false or none.
        bool fill_in = false;
    };
    // Each key as {p: {VALUE: chance}, mean}.
    [[nodiscard]] Tree tree(Form form) const {
        return root_.tree(form.intervals, form.fill_in ? root_.results : 0);
    }

private:
    struct Key {
        std::string name;
        std::vector<Key> keys{};
        std::map<std::string, std::size_t, std::less<>> places{};  // indexes into `keys`
        std::size_t next = 0;                                      // where the next key is likely to be
        std::int64_t first = 0;
        std::vector<double> integers{};      // a weight for each integer from `first` up
        std::map<double, double> numbers{};  // fractions, and integers far from zero
        std::vector<std::pair<Value, double>> others{};
        double results = 0;  // at the root, the total weight of all results

        Key& child(std::string_view wanted);
        void add(Value value, double weight);
        [[nodiscard]] std::vector<std::pair<Value, double>> weights() const;
        void merge(const Key& other);
        void sort();
        [[nodiscard]] Tree tree(bool intervals, double whole) const;
    };

    static constexpr double once = 1;
    Key root_;
    std::vector<Key*> open_{&root_};
    const double* weight_ = &once;
};

}  // namespace referee
