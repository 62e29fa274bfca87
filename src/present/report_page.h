#pragma once

#include <unordered_map>

#include "commands/catalogue.h"
#include "present/luck.h"
#include "rulekit/ruling.h"
#include "scenario/cost.h"

namespace referee {

// An entry that did much to decide the battle.
struct Moment {
    Entry entry;
    Cost cost;
    bool clinched = false;           // after it, the winning condition held
    std::optional<double> chance{};  // of doing at least as much, if it was left to chance
    bool exact = true;
};

// An after-action report, as a page and as data.
struct Report {
    Page page;
    Tree result;
};

// Gathers a report from a battle's entries. They come latest first, since the battle is rewound one entry at
// a time.
class Chronicle {
public:
    // With a `viewer`, every battle and entry that it is given is as that side saw it.
    Chronicle(const Tabletop& now, const Catalogue& catalogue, SideId viewer);

    // Call both for each entry: `measure` with the battle as the entry left it, then `tell` with its cost.
    void measure(const Entry& entry, const Tabletop& after);
    void tell(const Entry& entry, const Cost& cost);

    // `first` is the battle before its earliest entry.
    [[nodiscard]] Report finish(const Tabletop& first, const std::vector<Moment>& moments);

private:
    // Where play began, if all earlier entries turn out only to have set the battle up.
    struct Opening {
        std::vector<int> figures;
        std::size_t turns;
    };

    [[nodiscard]] std::vector<int> figures_in(const Tabletop& tabletop) const;
    [[nodiscard]] std::string named(const Phrase& phrase) const;
    void add_result(Report& report) const;
    void add_losses(Page& page) const;
    void add_moments(Report& report, const std::vector<Moment>& moments) const;
    void add_strength_and_luck(Report& report) const;

    const Tabletop& now_;
    const Catalogue& catalogue_;
    SideId viewer_;
    std::vector<SideId> sides_;
    std::unordered_map<Symbol, std::string, SymbolHash> names_;
    std::vector<Luck> luck_;                               // of each side
    std::vector<std::pair<int, std::vector<int>>> turns_;  // each side's figures as a turn ended
    std::optional<Opening> opening_;
    Page log_;  // backwards
    int logged_turn_ = 0;
};

}  // namespace referee
