#pragma once

#include <optional>

#include "rulekit/party.h"
#include "rulekit/request.h"
#include "rulekit/ruling.h"

namespace referee {

// Takes a rule's chance step in place of the dice: to count its outcomes, or to list what it would throw.
class Forecaster {
public:
    using Step = FunctionRef<void(Chance&, Sink&)>;
    virtual ~Forecaster() = default;
    virtual void forecast(Step step) = 0;
};

// How a command is being played. Whatever is null is not wanted, and costs nothing.
struct Setting {
    Chance* chance = nullptr;
    Dealer* dealer = nullptr;  // the same, when the dice are real
    Forecaster* forecaster = nullptr;
    Ruling* ruling = nullptr;
    Sink* result = nullptr;
    bool force = false;
};

// Why the rules bar a unit from something.
struct Bar {
    std::string_view why{};  // follows the unit's id: "is fleeing"
    bool forceable = true;
    explicit operator bool() const { return !why.empty(); }
};
using Barred = FunctionRef<Bar(const Party&)>;

// A rule's whole view of the world. A rule reads its operands, calls `resolve` with the step that turns
// chance into an outcome, then applies the outcome to the battle and says what happened:
//
//     const auto shot = c.resolve(firer.id(), [&](Chance& chance) { return Shot{...}; });
//     if (!shot) return;   // only the odds, or the dice needed, were wanted
//
// The step may run many thousand times, so it changes nothing, and its outcome has `report(Sink&)`.
class Context {
public:
    Context(Tabletop& tabletop, const Request& request, const Setting& setting)
        : tabletop_(tabletop),
          battle_(tabletop.battle()),
          game_(*tabletop.game()),
          request_(request),
          setting_(setting) {}

    [[nodiscard]] Battle& battle() const { return battle_; }
    // Changing its house values ends the life of `game()`, so that must be the last thing a command does.
    [[nodiscard]] Tabletop& tabletop() const { return tabletop_; }
    [[nodiscard]] const Game& game() const { return game_; }
    template <std::derived_from<Rules> Own>
    [[nodiscard]] const Own& rules() const {
        return static_cast<const Own&>(game_.rules());
    }
    [[nodiscard]] bool quick() const { return request_.quick; }

    // Operands and options, by their parameter's name.
    [[nodiscard]] bool has(std::string_view name) const { return request_.find(name) != nullptr; }
    [[nodiscard]] const Argument& argument(std::string_view name) const;
    [[nodiscard]] int count(std::string_view name) const {
        return static_cast<int>(argument(name).value.integer());
    }
    [[nodiscard]] Symbol word(std::string_view name) const { return argument(name).value.symbol(); }
    [[nodiscard]] std::string text(std::string_view name) const { return join(argument(name).words, " "); }
    [[nodiscard]] Range range(std::string_view name) const { return argument(name).range; }
    // Whether the operand is a group, run or side, whose results are given unit by unit.
    [[nodiscard]] bool is_list(std::string_view name) const;

    [[nodiscard]] std::vector<Party> parties(std::string_view name);
    // Those that may act. A list skips and names the others; a lone unit that is barred is refused.
    [[nodiscard]] std::vector<Party> parties(std::string_view name, Barred barred);
    // The first that is not barred, as a list means when it is a target; failing that, the first, if forced.
    [[nodiscard]] Party first(std::string_view name, Barred barred);
    // Those named or, if none is, those that owe the ruling.
    [[nodiscard]] std::vector<Party> named_or_owing(std::string_view name, Barred barred,
                                                    FunctionRef<bool(const Unit&)> owes);
    [[nodiscard]] Party party(const Unit& unit);
    [[nodiscard]] Party party(const Unit& unit, const Items& items);  // the items must outlive it
    // For a firer in turn: true, and says so, if those before it left nothing of an operand standing.
    [[nodiscard]] bool holds_fire(const Party& firer, std::string_view targets, Barred barred);

    // Refuses the command, or with --force notes that the rule was overruled and carries on.
    template <class... Args>
    void forbid(fmt::format_string<Args...> format, Args&&... args) {
        overrule(fmt::format(format, std::forward<Args>(args)...));
    }

    template <class Step>
    auto resolve(Symbol subject, const Step& step) -> std::optional<std::invoke_result_t<Step, Chance&>> {
        if (setting_.forecaster != nullptr) {
            setting_.forecaster->forecast([&](Chance& chance, Sink& sink) { step(chance).report(sink); });
            return std::nullopt;
        }
        auto outcome = step(chance_for(subject));
        show_throws();
        put_all(outcome);
        return outcome;
    }
    [[nodiscard]] bool forecasting() const { return setting_.forecaster != nullptr; }
    // For throws that are no part of the ruling's own outcome. Not while forecasting.
    Chance& chance_for(Symbol subject);

    // A key of the result that owes nothing to chance.
    void put(std::string_view key, Value value) const;
    template <class Outcome>
    void put_all(const Outcome& outcome) const {
        if (setting_.result != nullptr) outcome.report(*setting_.result);
    }
    // The sum of several units' results, which a forecast of each alone cannot give.
    template <class Outcome>
    void put_total(const Outcome& total) const {
        if (!forecasting()) put_all(total);
    }
    // Test this before building a list for the result.
    [[nodiscard]] bool reporting() const { return setting_.result != nullptr; }
    // While it lives, results go under units.ID, if `nested`.
    class UnitResults {
    public:
        UnitResults(const Context& context, UnitId id, bool nested);
        ~UnitResults();
        UnitResults(const UnitResults&) = delete;
        UnitResults& operator=(const UnitResults&) = delete;

    private:
        Sink* sink_;
    };

    // What is read aloud. Test `narrating` before building text that costs anything.
    [[nodiscard]] bool narrating() const { return setting_.ruling != nullptr; }
    template <class... Args>
    void heading(fmt::format_string<Args...> format, Args&&... args) {
        write(Line::Style::heading, format, std::forward<Args>(args)...);
    }
    template <class... Args>
    void say(fmt::format_string<Args...> format, Args&&... args) {
        write(Line::Style::outcome, format, std::forward<Args>(args)...);
    }
    template <class... Args>
    void remark(fmt::format_string<Args...> format, Args&&... args) {
        write(Line::Style::remark, format, std::forward<Args>(args)...);
    }
    template <class... Args>
    void warn(fmt::format_string<Args...> format, Args&&... args) {
        write(Line::Style::warning, format, std::forward<Args>(args)...);
    }
    // A row of working for a number that is not thrown, such as what a test needs.
    void show(std::string_view label, const Sum& sum, Symbol unit, std::string_view aside = {});
    void show(std::string_view label, std::string text, std::string total);
    // "blue2 (militia, hard cover)"; nothing unless narrating.
    [[nodiscard]] std::string introduce(const Party& party) const;
    // The same with its weapon, for a unit that is using it.
    [[nodiscard]] std::string introduce_armed(const Party& party) const;

private:
    template <class... Args>
    void write(Line::Style style, fmt::format_string<Args...> format, Args&&... args) {
        if (narrating())
            setting_.ruling->lines.push_back({style, fmt::format(format, std::forward<Args>(args)...)});
    }
    // The first of an operand's units that still stands and is not barred, with its items.
    [[nodiscard]] std::pair<const Unit*, const Items*> first_standing(std::string_view name,
                                                                      Barred barred) const;
    void overrule(const std::string& rule);
    void refuse(const Party& party, Bar bar);
    void show_throws();

    Tabletop& tabletop_;
    Battle& battle_;
    const Game& game_;
    const Request& request_;
    Setting setting_;
    std::size_t throws_shown_ = 0;
    std::size_t cards_shown_ = 0;
};

// Adds rows of working, and their modifiers, for throws made or, if they have no faces yet, still to make.
void list_throws(std::span<const Thrown> throws, Ruling& ruling);

}  // namespace referee
