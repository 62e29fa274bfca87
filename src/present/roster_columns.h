#pragma once

#include "present/page.h"
#include "scenario/view.h"

namespace referee {

// The roster in columns, with a line for each unit or run of units, under each side's name and score.
class RosterColumns {
public:
    static constexpr std::string_view to_act_mark = "> ";

    RosterColumns(const View& view, const std::vector<UnitId>& to_act, const std::vector<UnitId>& in_the_news,
                  int columns);

    // The fullest form that fits in so many lines; nothing if every unit cannot be shown.
    [[nodiscard]] std::optional<Grid> whole(int lines) const;
    // As many as fit of the units that matter most: those in the news, and then those that are to act.
    [[nodiscard]] Grid part(int lines) const;

private:
    struct Cell {
        Strings ids;       // or a side's name
        std::string text;  // "10/11 hard"
        Tone side;
        Tone tone;
        bool is_heading = false;
        bool to_act = false;
        int rank = 0;  // the lowest matter most
    };
    using Cells = std::vector<Cell>;

    static Cells in_runs(const Cells& cells);
    [[nodiscard]] std::optional<Grid> laid_out(const Cells& cells, int lines) const;

    Cells full_;
    Cells brief_;
    Cells bare_;  // only figures, and ! for a unit that is broken
    int columns_;
};

}  // namespace referee
