#pragma once

#include <cstdint>
#include <exception>

#include "dice/chance.h"
#include "dice/paths.h"

namespace referee {

// Walks every outcome of a rule by running it again and again. Each question that the rule asks is a
// fork; a run follows the forks taken last time, and `advance` turns the last one, like an odometer.
//
//     do { run_rule(enumerator); tally(enumerator.weight()); } while (enumerator.advance());
class Enumerator final : public Chance {
public:
    // Thrown when the walk would take more than its allowance. The caller samples instead.
    struct TooMany : std::exception {};

    struct Allowance {
        std::int64_t outcomes;
        std::int64_t work;  // forks passed and branches weighed
        // False if the caller needs more than an outcome's keys, such as which cards came or who fell.
        bool keys_only = true;
    };

    explicit Enumerator(Allowance allowance) : allowance_(allowance) {}

    // The probability of the run just made.
    [[nodiscard]] const double& weight() const { return weight_; }
    // Moves to the next outcome; false after the last.
    bool advance();

    int total(const Throw& dice) override;
    void faces(const Throw& dice, std::span<int> out) override;
    void count(const Throw& dice, std::span<const int> ceilings, std::span<int> out) override;
    std::pair<int, int> duel(const Throw& first, const Throw& second, Verdict verdict) override;
    Drawn draw(const Pack& pack, int count) override;
    void spend(std::int64_t work) override;
    void iterate(const Course& course, Iteration step) override;
    int kept(const Throw& dice, int keep, End end) override;
    Pool pool(const Throw& dice, const Rethrow& again) override;

    // How many of these trials succeed.
    int binomial(int trials, double chance);
    // The sum of some dice whose faces count from 0, each with its weight. Sums at the top that are no
    // likelier than `negligible` are left out.
    int sum_of(int dice, int faces, FunctionRef<double(int face)> weight, double negligible = 0);

private:
    struct Fork {
        Shares branches;
        std::size_t taken = 0;
        std::vector<Ending> endings{};  // of a draw or an iteration, one for each branch
    };

    template <class Weigh>
    int choose(Weigh weigh);
    template <class Ratio>
    static void weigh_from_mode(Shares& branches, int least, int mode, int most, Ratio next_over_this);
    void merge_paths(const Course& course, FunctionRef<bool(Enumerator&)> step);
    static Shares hypergeometric(int population, int marked, int drawn);
    const std::vector<int>& choose_ending(FunctionRef<std::vector<Ending>()> find);

    Allowance allowance_;
    std::vector<Fork> forks_;  // forks past `known_` are kept only to reuse their memory
    std::size_t known_ = 0;
    std::size_t depth_ = 0;
    std::int64_t dice_used_ = 0;
    double weight_ = 1;
};

}  // namespace referee
