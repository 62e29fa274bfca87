#pragma once

#include "rulekit/party.h"
#include "rulekit/ruling.h"

namespace referee {

// What a rule reads aloud. In silent play the narrator converts to false and does nothing, so test it before
// building text that is costly.
class Narrator {
public:
    Narrator(const Rules& rules, Ruling* ruling) : rules_(rules), ruling_(ruling) {}
    explicit operator bool() const { return ruling_ != nullptr; }

    template <class... Parts>
    void heading(Wording<sizeof...(Parts)> wording, const Parts&... parts) {
        write(Line::Style::heading, wording, parts...);
    }
    template <class... Parts>
    void say(Wording<sizeof...(Parts)> wording, const Parts&... parts) {
        write(Line::Style::outcome, wording, parts...);
    }
    template <class... Parts>
    void remark(Wording<sizeof...(Parts)> wording, const Parts&... parts) {
        write(Line::Style::remark, wording, parts...);
    }
    template <class... Parts>
    void warn(Wording<sizeof...(Parts)> wording, const Parts&... parts) {
        write(Line::Style::warning, wording, parts...);
    }
    // A row of working for a number that is not thrown, such as what a test needs.
    void show(std::string_view label, const Sum& sum, Symbol unit, const Phrase& aside = {});
    void show(std::string_view label, Phrase text, Phrase total);
    // Shows the dice and cards dealt since the last call. Returns the number of throws.
    std::size_t show_throws();
    // The number of outcome lines so far.
    [[nodiscard]] std::size_t outcomes() const;
    // Appends `total` to the last row of working.
    void conclude(const Phrase& total);
    // How a nested command's heading is shown. A command that shows working always keeps its heading.
    enum class Echo : std::uint8_t {
        in_full,
        brief,       // omitted if there is an outcome line, and otherwise shown as a remark
        spoken_for,  // omitted
    };
    // Runs a nested command. If it is refused, its lines are removed.
    std::optional<Refusal> aside(Echo echo, FunctionRef<std::optional<Refusal>()> play);
    // "blue2 (militia, hard cover)"
    [[nodiscard]] Phrase introduce(const Party& party) const;
    // As `introduce`, with the unit's weapon.
    [[nodiscard]] Phrase introduce_armed(const Party& party) const;

private:
    friend class Context;
    friend class Operands;

    template <class... Parts>
    void write(Line::Style style, Wording<sizeof...(Parts)> wording, const Parts&... parts) {
        if (ruling_ == nullptr) return;
        ruling_->lines.push_back({style, phrase(wording, parts...)});
        if (style == Line::Style::outcome) ++ruling_->outcomes;
    }
    void involve(UnitId unit) {
        if (*this && !contains(ruling_->units, unit)) ruling_->units.push_back(unit);
    }
    void overrule(const std::string& rule);

    const Rules& rules_;
    Ruling* ruling_;
};

// Adds a row of working, and its modifiers, for each throw. A throw with no faces is yet to be made.
void list_throws(std::span<const Thrown> throws, Ruling& ruling);

}  // namespace referee
