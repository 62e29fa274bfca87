#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The console's own line editing, which has the arrows, Home, End, Esc and a history. Like cmd.exe, we ask it
// to hand the line back at Tab.
namespace referee {

struct EditedLine {
    enum class Key : std::uint8_t { enter, tab, interrupt, end_of_input };
    Key ended_by;
    std::string text{};   // up to that key
    std::string after{};  // what stood to the right of a Tab
};

// `begun` is on the screen already, and the typist goes on from its end.
EditedLine edit_line(std::string_view begun);

// `show_typist` and `erase_around_cursor` use the typist's console, even if the output goes elsewhere.
void show_typist(std::string_view text);
// Blanks `before` columns left of the cursor and `after` to its right, and moves it to the first blank.
void erase_around_cursor(int before, int after);

}  // namespace referee
