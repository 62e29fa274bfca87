#include "rulekit/range_bands.h"

namespace referee {

std::vector<Reach::Band> Reach::read_bands(const Section& section, Vocabulary& vocabulary) {
    std::vector<Band> bands;
    for (const Section& row : section.rows()) {
        bands.push_back({row.name(), {}, row.number()});
        vocabulary.offer_band(row.name());
    }
    return bands;
}

Reach::Reach(const Section& weapon, const std::vector<Band>& bands) : weapon_(weapon.name()) {
    bool any = false;
    for (const Band& band : bands) {
        const Section cell = weapon[band.name.view()];
        const Cell<Inches> limit = cell.optional().inches();
        any = any || cell.exists();
        if (!limit.given()) continue;
        if (!bands_.empty() && limit.peek() <= bands_.back().limit.peek()) {
            (cell.users_own() ? cell : weapon[bands_.back().name.view()])
                .problem(fmt::format("bands overlap: {} ends at {}, which is not beyond {} at {}", band.name,
                                     limit.peek().text(), bands_.back().name,
                                     bands_.back().limit.peek().text()));
        }
        bands_.push_back({band.name, limit, band.modifier});
    }
    if (!any) {
        const auto name = [](const Band& band) { return band.name.str(); };
        weapon.problem(fmt::format("a weapon needs its range in at least one of {}",
                                   in_words(each(bands, name), "and")));
    }
}

const Reach::Band& Reach::band_at(Context& c, Range range) const {
    for (const Band& band : bands_) {
        if (range.band.empty() ? range.inches <= band.limit.peek() : range.band == band.name) {
            if (range.band.empty()) band.limit();
            return band;
        }
    }
    if (range.band.empty()) {
        c.forbid("{} is out of range: {} reaches {}", range.inches, weapon_, bands_.back().limit());
    } else {
        c.forbid("{} has no {} range", weapon_, range.band);
    }
    return bands_.back();
}

std::string range_text(Range range, Symbol band) {
    return range.band.empty() ? fmt::format("at {} ({})", range.inches.text(), band)
                              : fmt::format("at {} range", band);
}

}  // namespace referee
