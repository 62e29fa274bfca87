#include "battle/record.h"

#include <list>
#include <mutex>
#include <span>

#include "base/error.h"
#include "text/distance.h"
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

const Kind& Kind::with(const std::vector<FieldSpec>& own) const {
    if (own.empty()) return built_in();
    std::vector<Value> content;
    for (const FieldSpec& spec : own) {
        content.insert(content.end(),
                       {Value::of(spec.name), Value::of(spec.about), static_cast<int>(spec.type), spec.usual,
                        spec.lasts_a_turn, spec.bounds.least, spec.bounds.most,
                        Value::list(std::vector<Value>(spec.choices.begin(), spec.choices.end()))});
    }
    static std::mutex mutex;
    static auto& made = *new std::list<std::pair<std::vector<Value>, Kind>>;
    const std::scoped_lock lock(mutex);
    for (const auto& [known, kind] : made) {
        if (kind.is(*this) && known == content) return kind;
    }
    Kind& kind = made.emplace_back(std::move(content), built_in()).second;
    kind.built_in_ = &built_in();
    for (const FieldSpec& spec : own) {
        if (const auto slot = built_in().find(fold(spec.name))) {
            FieldSpec& displaced = kind.fields_[*slot];
            displaced.name = Symbol(fmt::format("{}_by_rules", displaced.name)).view();
            displaced.folded = fold(displaced.name);
        }
        kind.add(spec);
    }
    return kind;
}

const Kind& Kind::with_field(Symbol name) const {
    if (const auto slot = find(name.view()); slot && fields_[*slot].users_own()) return *this;
    std::vector<FieldSpec> own(fields_.begin() + std::ssize(built_in().fields_), fields_.end());
    own.push_back({.name = name.view(), .about = name.view(), .type = FieldType::any, .usual = false});
    return with(own);
}

void Record::lay_out(const Kind& kind) {
    std::vector<Bytes> values = values_;
    values.resize(kind.built_in().fields().size());
    for (const FieldSpec& spec : std::span(kind.fields()).subspan(values.size())) {
        const auto slot = kind_->find(spec.folded);
        values.push_back(slot && kind_->fields()[*slot].users_own() ? values_[*slot]
                                                                    : std::bit_cast<Bytes>(Value{}));
    }
    kind_ = &kind;
    values_ = std::move(values);
}

Record::Record(const Kind& kind, Symbol id) : kind_(&kind), id_(id) {
    values_.reserve(kind.fields().size());
    for (const FieldSpec& field : kind.fields()) values_.push_back(std::bit_cast<Bytes>(field.initial));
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
        case FieldType::amount:
            return to_amount(given, spec.name, spec.bounds);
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
