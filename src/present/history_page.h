#pragma once

#include "commands/catalogue.h"
#include "present/page.h"
#include "rulekit/ruling.h"

namespace referee {

// Each entry's command and what came of it, turn by turn.
class LogWriter {
public:
    explicit LogWriter(const Catalogue& catalogue) : catalogue_(catalogue) {}
    void add(const Entry& entry);
    // `whole` is whether history goes back to the battle's start.
    Page finish(bool whole);

private:
    const Catalogue& catalogue_;
    Page page_;
    int turn_ = 0;
};

// "#12 ", or a dash for an entry as a side saw it.
std::string label_of(const Entry& entry);
// Notes, for the page's legend, the marks in the ruling's lines of this style.
void mark_sources(Page& page, const Ruling& ruling, Line::Style style);
Tree entry_json(const Entry& entry);

}  // namespace referee
