#pragma once

#include "present/page.h"
#include "rulekit/game.h"

// The tables in force, as charts to read and as a house file to fill in.
namespace referee {

enum class Detail : std::uint8_t {
    numbers,  // for a reference sheet
    prose,    // with the rules that have no number, and our reasons
};

// A chart, row, cell or prose rule, with each value's source marked.
Page chart_page(const Node& node, Detail detail);
// "* house value ...", for the marks that a page uses.
void add_legend(Page& page);

// Every chart, at most two pages in print.
// Whether it is the chart of a built-in ruling that a house file has replaced, and no other ruling reads it.
bool is_superseded(const Game& game, const Node& chart);

Page reference_page(const Game& game);

// The house values and house rules still in force.
Page gaps_page(const Game& game);
std::string house_template(const Game& game);

// "-2*", for a page
std::string marked_value(Page& page, const Node& node);

}  // namespace referee
