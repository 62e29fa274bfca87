#pragma once

#include "present/page.h"
#include "rulekit/ruling.h"
#include "scenario/view.h"

namespace referee {

// What a screen shows besides the roster.
struct TableNews {
    std::vector<Entry> entries{};  // the latest last
    std::size_t fresh = 1;         // how many of the latest must be shown whole, however long they are
    Page reply{};                  // whatever else the last line had to say
    Page footer{};
    std::vector<UnitId> to_act{};
    std::vector<UnitId> owing{};
    bool fills_window = true;  // blank lines keep the footer at the foot
};

// The battle at a glance, in the screen's height. The roster gives way to what must be done on the table, and
// earlier rulings take any room that is left.
Page table_page(const View& view, const TableNews& news, const Screen& screen);

}  // namespace referee
