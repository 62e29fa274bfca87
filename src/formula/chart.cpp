#include "formula/chart.h"

#include "formula/arithmetic.h"
#include "text/names.h"

namespace referee {

void Headings::add(const ChartHeading& heading) {
    if (find_by(all_, heading.text, &ChartHeading::text) != nullptr)
        bad_input("the heading {} is given twice; keep one", heading.text);
    if (heading.is_band) {
        const auto next = std::ranges::lower_bound(rising_, heading.least, {},
                                                   [&](std::size_t band) { return all_[band].most; });
        if (next != rising_.end() && all_[*next].least <= heading.most)
            bad_input(
                "bands {} and {} overlap; move the edge of one. A number between two bands reads the higher",
                all_[*next].text, heading.text);
        rising_.insert(next, all_.size());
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
    const auto reached = std::ranges::partition_point(
        rising_, [&](std::size_t band) { return compared(all_[band].most, amount_of(value)) < 0; });
    return reached != rising_.end() ? *reached : rising_.back();
}

}  // namespace referee
