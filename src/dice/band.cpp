#include "dice/band.h"

#include <numeric>

#include <cmath>
#include "base/error.h"
#include "base/limits.h"
#include "text/number_range.h"

namespace referee {

std::optional<Band> Band::read(std::string_view text) {
    const auto band = NumberRange::read(text);
    const auto is_whole = [](double end) {
        return std::isinf(end) || (end == std::floor(end) && std::abs(end) <= limits::tally);
    };
    if (!band || band->is_ratio || band->least > band->most || !is_whole(band->least) ||
        !is_whole(band->most))
        return std::nullopt;
    return Band{static_cast<int>(std::max<double>(band->least, -limits::tally)),
                static_cast<int>(std::min<double>(band->most, limits::tally))};
}

Band Band::parse(std::string_view text) {
    const auto band = read(text);
    if (!band)
        bad_input(
            R"('{}' is not a band; write it like "7", "4-5", "9+" or "3 or less", the lower number first)",
            text);
    return *band;
}

std::string Band::text() const {
    if (least == -limits::tally) return fmt::format("{} or less", most);
    if (most == limits::tally) return fmt::format("{}+", least);
    return least == most ? std::to_string(least) : fmt::format("{}-{}", least, most);
}

std::vector<BandFault> faults_in(const std::vector<Band>& bands, FunctionRef<bool(Band)> can_give) {
    std::vector<std::size_t> order(bands.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return bands[i].least; });
    std::vector<BandFault> faults;
    for (std::size_t step = 1, furthest = 0; step < order.size(); ++step) {
        const Band& lower = bands[order[furthest]];
        const Band& upper = bands[order[step]];
        if (upper.least <= lower.most) {
            faults.push_back(
                {order[step], order[furthest],
                 fmt::format("bands {} and {} overlap; move the edge of one", lower.text(), upper.text())});
        } else if (upper.least > lower.most + 1 && can_give({lower.most + 1, upper.least - 1})) {
            faults.push_back(
                {order[step], order[furthest],
                 fmt::format("a gap between bands {} and {} leaves out {}; widen one", lower.text(),
                             upper.text(), Band{lower.most + 1, upper.least - 1}.text())});
        }
        if (upper.most > lower.most) furthest = step;
    }
    return faults;
}

std::size_t band_for(const std::vector<Band>& bands, int roll) {
    const auto nearest = std::ranges::min_element(bands, {}, [&](const Band& band) {
        return std::max({std::int64_t{0}, std::int64_t{band.least} - roll, std::int64_t{roll} - band.most});
    });
    return static_cast<std::size_t>(nearest - bands.begin());
}

}  // namespace referee
