#include "formula/chart.h"

#include <cmath>
#include "formula/arithmetic.h"
#include "formula/dice_formula.h"
#include "text/names.h"

namespace referee {

void Headings::add(const ChartHeading& heading) {
    if (find_by(all_, heading.text, &ChartHeading::text) != nullptr)
        bad_input("the heading {} is given twice; keep one", heading.text);
    if (heading.band) {
        const auto next = first_reaching(heading.band->least);
        if (next != rising_.end() && next->band.least <= heading.band->most)
            bad_input("bands {} and {} overlap; move the edge of one", all_[next->place].text, heading.text);
        rising_.insert(next, {*heading.band, all_.size()});
        has_ratios_ = has_ratios_ || heading.band->is_ratio;
    }
    all_.push_back(heading);
}

Strings Headings::texts() const {
    return each(all_, [](const ChartHeading& heading) { return heading.text.str(); });
}

std::optional<std::size_t> Headings::find(const Value& value) const {
    if (value.is_text()) {
        const ChartHeading* found = find_by(all_, value.symbol(), &ChartHeading::text);
        if (found == nullptr)
            found = find_by(all_, true, [&](const ChartHeading& each) {
                return same_name(each.text.view(), value.symbol().view());
            });
        return found != nullptr ? std::optional(static_cast<std::size_t>(found - all_.data())) : std::nullopt;
    }
    if (rising_.empty()) return value.is_flag() ? find(Value::of(value.text())) : std::nullopt;
    const auto upper = first_reaching(amount_of(value));
    if (upper == rising_.end()) return rising_.back().place;
    if (upper == rising_.begin() || compared(upper->band.least, amount_of(value)) <= 0) return upper->place;
    const Placed& lower = *(upper - 1);
    if (is_gap(lower.band, upper->band)) return std::nullopt;
    return between == Between::lower || (between == Between::unsaid && has_ratios_) ? lower.place
                                                                                    : upper->place;
}

std::vector<Headings::Placed>::const_iterator Headings::first_reaching(double number) const {
    return std::ranges::partition_point(
        rising_, [&](const Placed& each) { return compared(each.band.most, number) < 0; });
}

std::size_t Headings::shifted(std::size_t place, std::int64_t by) const {
    const auto moved = [&](std::int64_t to) {
        return static_cast<std::size_t>(std::clamp<std::int64_t>(to, 0, std::ssize(all_) - 1));
    };
    if (rising_.size() != all_.size() || all_.size() < 2) return moved(static_cast<std::int64_t>(place) + by);
    // Bands go by their numbers, in the direction of the first two, since a later file may have added one
    // between.
    const auto rank = [&](std::size_t of) {
        return std::ranges::find(rising_, of, &Placed::place) - rising_.begin();
    };
    return rising_[moved(rank(place) + (rank(0) < rank(1) ? by : -by))].place;
}

bool Headings::holds(double number) const {
    const auto reached = first_reaching(number);
    return reached != rising_.end() && reached->band.least <= number;
}

bool Headings::is_gap(const NumberRange& lower, const NumberRange& upper) const {
    return between == Between::unsaid && !has_ratios_ && std::floor(lower.most) + 1 < upper.least;
}

Strings Headings::gaps() const {
    constexpr double ten = 10;
    constexpr double top_face = 6;
    Strings found;
    bool fits_d66 = true;
    for (std::size_t i = 1; i < rising_.size(); ++i) {
        const auto& [lower, below] = rising_[i - 1];
        const auto& [upper, above] = rising_[i];
        if (!is_gap(lower, upper)) continue;
        found.push_back(fmt::format("{} and {}", all_[below].text, all_[above].text));
        // A d66 goes from 16 to 21.
        fits_d66 = fits_d66 && lower.most > ten && std::fmod(lower.most, ten) == top_face &&
                   upper.least == lower.most - top_face + ten + 1;
    }
    return fits_d66 ? Strings{} : found;
}

void Chart::find_dice() {
    // On a chart of results, D2 is "the defender loses 2", beside such words as A1 and EX.
    const auto is_code = [](std::string_view text) { return text.size() == 2 && is_digit(text[1]); };
    bool has_words = false;
    bool has_codes = false;
    std::map<std::string_view, std::shared_ptr<const DiceFormula>> known;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const std::string_view text = cells[place].symbol().view();
        if (text.empty()) continue;
        const auto [found, is_new] = known.try_emplace(text);
        if (is_new) found->second = DiceFormula::if_dice(text);
        if (found->second != nullptr) dice[place] = found->second;
        has_words = has_words || found->second == nullptr;
        has_codes = has_codes || (found->second == nullptr && is_code(text));
    }
    std::erase_if(dice, [&](const auto& cell) {
        const std::string_view text = cells[cell.first].symbol().view();
        return is_code(text) && (has_codes || (has_words && text[0] == 'D'));
    });
}

std::string Chart::gap_advice() const {
    return fmt::format(R"(say which to read, with between = "lower" or "higher" under [charts.{}])", name);
}

}  // namespace referee
