#include "battle/record.h"

#include "base/error.h"
#include "text/names.h"

namespace referee {

Slot Kind::add(FieldSpec spec) {
    spec.folded = fold(spec.name);
    fields_.push_back(std::move(spec));
    return fields_.size() - 1;
}

std::optional<Slot> Kind::find(std::string_view folded_name) const {
    const FieldSpec* spec = find_by(fields_, folded_name, &FieldSpec::folded);
    return spec != nullptr ? std::optional(static_cast<Slot>(spec - fields_.data())) : std::nullopt;
}

Strings Kind::public_names() const {
    Strings names;
    for (const FieldSpec& spec : fields_) {
        if (!spec.bookkeeping()) names.emplace_back(spec.name);
    }
    return names;
}

Record::Record(const Kind& kind, Symbol id) : kind_(&kind), id_(id) {
    values_.reserve(kind.fields().size());
    for (const FieldSpec& field : kind.fields()) values_.push_back(field.initial);
}

FieldError::FieldError(const Record& record, Slot slot, std::string_view fault)
    : Error(Exit::bad_input, fmt::format("{}={}{}", record.spec(slot).name, record.at(slot).text(), fault)),
      field(record.spec(slot)) {}

Value to_field(const FieldSpec& spec, const Value& given, const std::vector<Symbol>& choices) {
    if (given.is_none()) bad_input("{} must be a plain value, not a table", spec.name);
    if (spec.type == FieldType::any) return given;
    if (spec.type == FieldType::list) return Value::list(each(given.items(), &Value::text));
    if (given.is_list()) bad_input("{} must be one value, not a list", spec.name);
    switch (spec.type) {
        case FieldType::flag:
            return to_flag(given, spec.name);
        case FieldType::number:
            return to_integer(given, spec.name, spec.bounds);
        case FieldType::decimal:
            return parse_distance(given.text()).value;
        case FieldType::choice: {
            if (given.is_text() && contains(choices, given.symbol())) return given;
            return choices[pick(given.text(), each(choices, &Symbol::str), spec.name, Match::exact)];
        }
        case FieldType::text:
            if (given.is_flag()) bad_input("{} must be text in quotes, not {}", spec.name, given.text());
            return given.is_text() ? given : Value::of(given.text());
        default:
            if (given.is_flag()) bad_input("{} must be an id in quotes, not {}", spec.name, given.text());
            return Value::of(trim(given.text()));
    }
}

}  // namespace referee
