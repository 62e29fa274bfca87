#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "base/value.h"
#include "text/numbers.h"

// Everything in a battle (a unit, a mission, a timer, a house value) is a record of some kind, with typed
// fields. So one reader, one writer and one list of changes serve every ruleset, and all of it can be undone.
namespace referee {

using Phase = Id<struct PhaseTag>;

using Slot = std::size_t;

template <class T>
struct Field {
    Slot slot;
};

enum class FieldType : std::uint8_t { flag, number, decimal, amount, choice, text, list, side, unit, any };

enum class Saved : std::uint8_t {
    unless_initial,
    always,          // its default comes from the tables, which may change
    unless_implied,  // it normally follows from other fields, so a hand edit need change only those
};

// What a field keeps from the sides that do not own its record. `seen_by` is the one place that acts on it.
enum class Secrecy : std::uint8_t {
    none,
    value,             // other sides see the initial value
    record_while_set,  // other sides do not see the record at all
    record_until_set,
};

struct FieldSpec {
    std::string_view name{};
    std::string_view about{};  // empty for the program's own bookkeeping, which status leaves out
    FieldType type = FieldType::text;
    Value initial{};
    Bounds bounds{0, limits::tally};
    std::vector<Symbol> choices{};  // empty where the tables list them
    Saved saved = Saved::unless_initial;
    bool required = false;
    Secrecy secrecy = Secrecy::none;
    Phase revealed_in{};  // a secret value is public from this phase to the end of the turn
    std::string folded{};
    // The default of a user-defined field. The field starts with no value and is then set to this default, so
    // the journal holds every value that the field has had, even if the tables change.
    Value usual{};
    bool lasts_a_turn = false;
    bool situation = false;  // it tells where or how a unit is for now, and not what it is
    bool gives_way = false;  // a user-defined field may take its name, as it may take any bookkeeping field's
    bool keyed_only = false;  // a choice must be typed as FIELD=CHOICE, not as a bare word

    [[nodiscard]] bool users_own() const { return !usual.is_none(); }
    [[nodiscard]] bool bookkeeping() const { return about.empty(); }
};

// A kind of record. Derive from it, and declare each field as a member.
class Kind {
public:
    // `plural` is its key in status; empty to leave it out.
    Kind(std::string_view name, std::string_view plural) : name_(name), plural_(plural) {}

    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] std::string_view plural() const { return plural_; }
    [[nodiscard]] const std::vector<FieldSpec>& fields() const { return fields_; }
    [[nodiscard]] std::optional<Slot> find(std::string_view folded_name) const;
    [[nodiscard]] Strings public_names() const;

    // This kind, with the user-defined fields `own` after its built-in ones. Lives until the process ends.
    // A built-in field whose name is taken becomes NAME_by_rules.
    [[nodiscard]] const Kind& with(const std::vector<FieldSpec>& own) const;
    // This kind with one more user-defined field, of which only the name is known.
    [[nodiscard]] const Kind& with_field(Symbol name) const;
    [[nodiscard]] const Kind& built_in() const { return built_in_ != nullptr ? *built_in_ : *this; }
    [[nodiscard]] bool is(const Kind& other) const { return &built_in() == &other.built_in(); }

protected:
    Field<bool> flag(std::string_view name, std::string_view about = {}) {
        return {add({name, about, FieldType::flag, false})};
    }
    template <class T = int>
    Field<T> number(std::string_view name, std::string_view about = {}, Bounds bounds = {0, limits::tally},
                    int initial = 0) {
        return {add({name, about, FieldType::number, initial, bounds})};
    }
    Field<double> amount(std::string_view name, std::string_view about, Bounds bounds, int initial = 0) {
        return {add({name, about, FieldType::amount, initial, bounds})};
    }
    Field<double> decimal(std::string_view name) { return {add({name, {}, FieldType::decimal, 0})}; }
    // The first choice is the default.
    template <class T>
    Field<T> choice(std::string_view name, std::string_view about, const std::vector<T>& choices = {}) {
        const Symbol initial = choices.empty() ? Symbol{} : Symbol(choices.front());
        return {add({name, about, FieldType::choice, initial, {}, {choices.begin(), choices.end()}})};
    }
    template <class T = Symbol>
    Field<T> text(std::string_view name, std::string_view about = {}, FieldType type = FieldType::text) {
        return {add({name, about, type, Symbol{}})};
    }
    Field<UnitId> unit(std::string_view name, std::string_view about = {}) {
        return text<UnitId>(name, about, FieldType::unit);
    }
    Field<Value> list(std::string_view name, std::string_view about) {
        return {add({name, about, FieldType::list, Value::list(Strings{})})};
    }
    Field<Value> any(std::string_view name, std::string_view about) {
        return {add({name, about, FieldType::any})};
    }

    template <class T>
    Field<T> saved(Saved when, Field<T> field) {
        fields_[field.slot].saved = when;
        return field;
    }
    template <class T>
    Field<T> keyed_only(Field<T> field) {
        fields_[field.slot].keyed_only = true;
        return field;
    }
    template <class T>
    Field<T> giving_way(Field<T> field) {
        fields_[field.slot].gives_way = true;
        return field;
    }
    template <class T>
    Field<T> required(Field<T> field) {
        fields_[field.slot].required = true;
        return field;
    }
    template <class T>
    Field<T> situation(Field<T> field) {
        fields_[field.slot].situation = true;
        return field;
    }
    template <class T>
    Field<T> secret(Secrecy secrecy, Field<T> field, Phase revealed_in = {}) {
        fields_[field.slot].secrecy = secrecy;
        fields_[field.slot].revealed_in = revealed_in;
        return field;
    }

private:
    Slot add(FieldSpec spec);

    std::string_view name_;
    std::string_view plural_;
    std::vector<FieldSpec> fields_;
    const Kind* built_in_ = nullptr;
};

class Record {
public:
    Record(const Kind& kind, Symbol id);

    [[nodiscard]] const Kind& kind() const { return *kind_; }
    [[nodiscard]] Symbol id() const { return id_; }
    [[nodiscard]] Slot size() const { return values_.size(); }
    [[nodiscard]] const FieldSpec& spec(Slot slot) const { return kind_->fields()[slot]; }
    [[nodiscard]] Value at(Slot slot) const { return std::bit_cast<Value>(values_[slot]); }
    void put(Slot slot, Value value) { values_[slot] = std::bit_cast<Bytes>(value); }
    template <class... Fields>
    void reset(Fields... fields) {
        (put(fields.slot, spec(fields.slot).initial), ...);
    }
    void rename(Symbol id) { id_ = id; }
    // Switches to the user-defined fields of `kind`, keeping the value of each field that both kinds have.
    void lay_out(const Kind& kind);

    template <class T>
    T operator[](Field<T> field) const {
        const Value value = at(field.slot);
        if constexpr (std::same_as<T, bool>) {
            return value.flag();
        } else if constexpr (std::integral<T>) {
            return static_cast<T>(value.integer());
        } else if constexpr (std::same_as<T, double>) {
            return value.number();
        } else if constexpr (std::same_as<T, Value>) {
            return value;
        } else {
            return T(value.symbol());
        }
    }
    template <class T>
    void put(Field<T> field, std::type_identity_t<T> value) {
        put(field.slot, value);
    }

    friend bool operator==(const Record&, const Record&) = default;

private:
    // A Value's bytes, with no constructor, so that copying a record, as every ruling does, is one memcpy.
    using Bytes = std::array<std::int64_t, 2>;

    const Kind* kind_;
    Symbol id_;
    std::vector<Bytes> values_;
};

// A field that does not fit its unit or the roster. A file's reader reports it at that field's line.
class FieldError : public Error {
public:
    FieldError(const Record& record, Slot slot, std::string_view fault);
    const FieldSpec& field;
};

// A value from a file or the command line, checked and made the field's type. A choice must be in `choices`.
Value to_field(const FieldSpec& spec, const Value& given, const std::vector<Symbol>& choices);

}  // namespace referee
