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

const Reach::Band* Reach::find(Range range) const {
    return find_by(bands_, true, [&](const Band& band) {
        return range.band.empty() ? range.inches <= band.limit.peek() : range.band == band.name;
    });
}

const Reach::Band& Reach::band_at(Range range) const {
    const Band* found = find(range);
    const Band& band = found != nullptr ? *found : bands_.back();
    if (range.band.empty()) band.limit();
    return band;
}

void Reach::object_to(Context& c, const Party& firer, Range range) const {
    if (find(range) == nullptr) forbid_range(c, firer, weapon_, range, bands_.back().limit.peek());
}

void forbid_range(Context& c, const Party& firer, Symbol weapon, Range range, Inches longest) {
    // A house file's ruling with bands of its own says for itself what is out of range.
    if (const Parameter* measured = c.given.command->taking(Takes::range);
        measured != nullptr && !measured->choices.empty())
        return;
    const std::string_view the = c.quick() ? "the " : "";
    if (range.band.empty()) {
        c.forbid("{} is out of range for {}{}: {} reaches {}", range.inches, the, firer.id(), weapon,
                 longest);
    } else {
        c.forbid("{}{} cannot reach: {} has no {} range", the, firer.id(), weapon, range.band);
    }
}

std::string range_text(Range range, Symbol band) {
    return range.band.empty() ? fmt::format("at {} ({})", range.inches.text(), band)
                              : fmt::format("at {} range", band);
}

}  // namespace referee
