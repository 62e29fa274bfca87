#pragma once

#include <list>
#include <span>
#include <unordered_map>

#include "battle/kinds.h"

// What a battle is: records with typed fields, and the log of their changes. It knows no rule. A game
// declares its fields (record.h), and in return undo, the journal, the battle file and secrecy work for it
// unaided. A struct for each game was rejected, since each would need all of those written again.
namespace referee {

// One reversible step. A record is added blank and then set, and is blanked before it is removed.
struct Change {
    enum class Op : std::uint8_t { set, add, remove };

    const Kind* kind = nullptr;
    Symbol id{};
    Op op = Op::set;
    Slot slot = 0;
    int index = 0;  // of the record added or removed
    Value from{};
    Value to{};

    [[nodiscard]] Change inverse() const;
    [[nodiscard]] const FieldSpec& spec() const { return kind->fields()[slot]; }
};
using Changes = std::vector<Change>;

// Changes with the same effect, in which each field is set at most once between additions and removals.
Changes condensed(std::span<const Change> changes);

// The whole state of a game. Records are read-only from outside, and every change is logged, so that any
// command can be rewound, journalled and undone without a rule knowing of it.
class Battle {
public:
    using Records = std::list<Record>;

    // `own_kinds` are the game's kinds of record, with its unit kind first. The kinds of kinds.h follow.
    explicit Battle(const std::vector<const Kind*>& own_kinds);
    Battle(const Battle& other);  // with an empty log
    Battle(Battle&&) = default;
    Battle& operator=(Battle&&) = default;
    Battle& operator=(const Battle&) = delete;
    ~Battle() = default;

    [[nodiscard]] std::vector<const Kind*> kinds() const;
    [[nodiscard]] const Kind& unit_kind() const { return *collections_.front().kind; }
    [[nodiscard]] const Records& all(const Kind& kind) const { return collection(kind).records; }
    [[nodiscard]] const Records& units() const { return collections_.front().records; }
    // The units, without the casualties that have been removed or an earlier battle's.
    [[nodiscard]] std::vector<std::reference_wrapper<const Unit>> roster() const;
    [[nodiscard]] const Record* find(const Kind& kind, Symbol id) const;
    [[nodiscard]] const Unit* unit(UnitId id) const { return find_unit(id); }
    [[nodiscard]] const Record& header() const { return header_; }
    [[nodiscard]] int turn() const { return header_[header_kind.turn]; }
    [[nodiscard]] Phase phase() const { return header_[header_kind.phase]; }
    // Sides with a [[side]] table come first, then the others in roster order.
    [[nodiscard]] std::vector<SideId> sides() const;

    const Record& add(const Record& record);
    void remove(const Record& record);
    void remove_if(const Kind& kind, FunctionRef<bool(const Record&)> unwanted);
    void clear(const Kind& kind);
    template <class T>
    void set(const Record& record, Field<T> field, std::type_identity_t<T> value) {
        set(record, field.slot, value);
    }
    void set(const Record& record, Slot slot, Value value) {
        if (record.at(slot) != value) alter(record, slot, value);
    }
    void assign(const Record& record, const Record& values);
    // Gives units the user-defined fields of `unit_kind`. Other user fields are cleared, as logged changes.
    void use_fields(const Kind& unit_kind);
    // Like `use_fields`, but logs no change. For use when the log has been played to a point where units have
    // values only in the fields of `unit_kind`.
    void lay_out(const Kind& unit_kind);
    // The slot of a change's field. User-defined fields come and go with the house values, so the field is
    // added to units if they lack it.
    Slot slot_for(const Change& change);
    // A battle with the same kinds, and no records.
    [[nodiscard]] Battle blank() const;
    // Makes the changes that turn this into `other`.
    void become(const Battle& other);

    void play(const Change& change);
    void play_all(std::span<const Change> changes);
    void unplay_all(std::span<const Change> changes);

    using Mark = std::size_t;
    [[nodiscard]] Mark mark() const { return log_.size(); }
    [[nodiscard]] std::span<const Change> changes_since(Mark mark) const {
        return std::span(log_).subspan(mark);
    }
    void rewind(Mark mark);
    // Empties the log, so that a long history takes no more memory than a short one. Invalidates every mark.
    void forget_changes() { log_.clear(); }

private:
    struct Collection {
        const Kind* kind;
        Records records{};
        // Removed records, kept for reuse. So a rule that still points at one reads no freed memory.
        Records spare{};
        std::unordered_map<Symbol, Records::iterator, SymbolHash> by_id{};

        [[nodiscard]] Record* find(Symbol id) const {
            const auto found = by_id.find(id);
            return found != by_id.end() ? &*found->second : nullptr;
        }
    };

    Battle() = default;
    [[nodiscard]] const Collection& collection(const Kind& kind) const;
    void carry_out(const Change& change);
    void alter(const Record& record, Slot slot, Value value);
    static std::size_t shortcut_for(Symbol id) {
        // The top byte of a Fibonacci hash.
        return (id.hash() * std::uint64_t{0x9e3779b97f4a7c15U}) >> 56U;
    }
    [[nodiscard]] Unit* find_unit(Symbol id) const {
        Unit* likely = shortcuts_[shortcut_for(id)];
        return likely != nullptr && likely->id() == id ? likely : collections_.front().find(id);
    }
    // Null unless the record is a unit in the current field layout. Nearly every change is to such a unit,
    // and needs none of carry_out's checks.
    Unit* plain_unit(const Kind* kind, Symbol id) { return kind == &unit_kind() ? find_unit(id) : nullptr; }

    Record header_{header_kind, {}};
    std::vector<Collection> collections_;
    Changes log_;
    // A cache for the many look-ups of units. It avoids the division that a look-up in `by_id` takes.
    std::array<Unit*, 256> shortcuts_{};
};

// The fewest changes that turn one battle into the other.
Changes changes_between(Battle before, const Battle& after);

// A unit's or side's display name, or else its id.
Symbol shown_name(const Unit& unit);
Symbol shown_name(const Battle& battle, SideId side);

}  // namespace referee
