#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "battle/roster.h"
#include "tables/reader.h"
#include "text/names.h"

namespace referee {

// An operand's part in a ruling, which decides the modifiers that it may carry.
enum class Role : std::uint8_t { attacker, defender, unit };

// Something said of a unit, for one ruling or to stay with it: flank, alone, support=2.
using Circumstance = Id<struct CircumstanceTag>;

struct Assignment {
    Slot slot;
    Value value;
    friend bool operator==(const Assignment&, const Assignment&) = default;
};

struct Said {
    Circumstance word;
    int count = 1;
    bool until_it_moves = false;  // a lasting circumstance that ends when the unit moves

    [[nodiscard]] std::string text() const {
        return count == 1 ? word.str() : fmt::format("{}={}", word, count);
    }
};

// The parsed items of an operand.
struct Items {
    std::vector<Assignment> fields;
    std::vector<Said> said;
    std::vector<Circumstance> denied;  // no-uphill
    int own = 0;                       // the referee's signed number
    Strings spelled;                   // each item in full, for the journal

    [[nodiscard]] const Assignment* find(Slot slot) const { return find_by(fields, slot, &Assignment::slot); }
};

// The ruling and operand that a circumstance applies to.
struct Placement {
    Circumstance word;
    std::string ruling;
    Role role;
    bool counted = false;  // takes =N
    std::vector<Symbol> excludes{};
    bool attached = false;  // once set, it stays even when the unit moves
};

// Where items are being typed. An empty `ruling` means a lasting change, as in add and set.
struct Usage {
    std::string_view ruling{};
    Role role = Role::unit;
};

struct Party;

// Who is in one act of a ruling: the units of each operand, in order.
using Cast = std::array<std::span<const Party>, 3>;

// A modifier's `when`, where that is a formula. It is read once the rest of the game is known (rulebook/).
struct RowTest {
    Written formula;
    std::string ruling;
    std::vector<Role> roles;
    std::function<bool(const Party& own, const Cast& cast)> holds{};
};

// Every word that can describe a unit under one ruleset and its tables.
class Vocabulary {
public:
    explicit Vocabulary(const Kind& unit_kind) : kind_(&unit_kind) {}

    // For reading the tables. Offer every field's choices first, then read aliases, then the rest.
    template <class T>
    void offer(Field<T> field, std::vector<Symbol> choices) {
        offered_.emplace_back(field.slot, std::move(choices));
    }
    void read_aliases(const Section& section);
    void use_synonyms(const Node* section) { synonyms_ = section; }
    void place(Placement placement);
    // Lets a circumstance that is known be said of one more operand.
    void allow(Circumstance word, Usage usage);
    // As `allow`, for every circumstance of the `from` rulings.
    void share(std::string_view from, Usage to);
    void offer_band(Symbol band);
    std::shared_ptr<const RowTest> await(RowTest test) {
        return awaited_.emplace_back(std::make_shared<RowTest>(std::move(test)));
    }
    std::vector<std::shared_ptr<RowTest>> take_awaited() { return std::exchange(awaited_, {}); }

    [[nodiscard]] const Kind& unit_kind() const { return *kind_; }
    [[nodiscard]] const std::vector<Symbol>& choices(Slot slot) const;
    // What a word says about a unit's fields; empty if it is no such word.
    [[nodiscard]] std::vector<Assignment> meaning(Symbol word) const;

    // The game's words for a typed word, which may be a plural or a synonym but not a prefix. May be empty.
    [[nodiscard]] Strings own_words_for(std::string_view typed) const;

    [[nodiscard]] const std::vector<Symbol>& bands() const { return bands_; }
    // The words, and keys ending in =, that are valid for this usage.
    [[nodiscard]] Strings words_for(Usage usage) const;
    // Whether a circumstance is said of a target, as flank is, and in no ruling of an attacker.
    [[nodiscard]] bool is_for_a_target(Circumstance word) const;
    // Whether a circumstance has any effect in a ruling.
    [[nodiscard]] bool counts_in(Circumstance word, std::string_view ruling) const;

    // Fields that name a unit, such as officer. The circumstance of that name holds while the unit stands.
    [[nodiscard]] const std::vector<Slot>& attachments() const { return attachments_; }
    [[nodiscard]] Strings circumstances() const;
    [[nodiscard]] bool is_counted(Circumstance word) const;
    [[nodiscard]] bool is_attached(Circumstance word) const;
    [[nodiscard]] bool exclude_each_other(Circumstance one, Circumstance other) const;

    // Fails if `word` is ambiguous between a house file's field and another field.
    void check_means_one_field(Symbol word) const;
    void add_item(Items& items, std::string_view item, Usage usage) const;
    void add_field(Items& items, Slot slot, const Value& given, Match how) const;
    void add_said(Items& items, Said said, Usage usage) const;

private:
    struct Alias {
        Symbol word;
        std::vector<Assignment> meaning;
    };

    [[nodiscard]] Strings field_words() const;
    void add_word(Items& items, std::string_view typed, Usage usage) const;
    void add_keyed(Items& items, std::string_view key, std::string_view value, Usage usage) const;
    void assign(Items& items, const Assignment& assignment) const;

    const Kind* kind_;
    std::vector<std::pair<Slot, std::vector<Symbol>>> offered_;
    std::vector<Alias> aliases_;
    const Node* synonyms_ = nullptr;
    std::vector<Placement> placements_;
    std::vector<Symbol> bands_;
    std::vector<Slot> attachments_;
    std::vector<std::shared_ptr<RowTest>> awaited_;
};

// Turns the typed names of leaders, vehicles and sides into the roster's ids. An unknown side is new.
void resolve_references(const Battle& battle, Items& items, Match sides);

}  // namespace referee
