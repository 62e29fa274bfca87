#include "formula/checker.h"

#include <set>

#include "formula/chart_checks.h"
#include "formula/dice_checks.h"
#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

class Checker {
public:
    Checker(const Syntax& source, Names& names) : source_(source), names_(names) {}

    Type whole(Expression& root, Formula::Wanted wanted) {
        if (wanted == Formula::Wanted::number) return number(root);
        if (wanted == Formula::Wanted::test) return test(root);
        if (wanted == Formula::Wanted::value_or_units) return is_unknown(root) ? unknown(root) : check(root);
        // A formula that is only a bare word would be a constant, so the word is more likely a wrong name.
        return is_unknown(root) ? unknown(root) : one_value(root);
    }

private:
    using Op = Expression::Op;
    using Is = Type::Is;
    static constexpr std::string_view no_modifiers_here =
        "modifiers can be used only in the working of a ruling, or after it";

    template <class... Args>
    [[noreturn]] void fail_at(const Expression& at, fmt::format_string<Args...> format,
                              Args&&... args) const {
        source_.fail_at(at.start, fmt::format(format, std::forward<Args>(args)...));
    }
    // Runs `look`, and reports any error from it as a formula error at `at`.
    template <class Look>
    auto looking_up(const Expression& at, Look look) const {
        try {
            return look();
        } catch (const Error& error) {
            fail_at(at, "{}", error.what());
        }
    }
    [[nodiscard]] std::string_view text(const Expression& part) const { return source_.text_of(part); }

    static bool is_bare(const Expression& part) { return part.op == Op::name && part.key.path.size() == 1; }
    [[nodiscard]] bool is_known(const Key& key) const {
        const std::string_view name = key.path.front().view();
        if (names_.variable(key.path.front()) != nullptr || read_flag(name) || name == "modifiers")
            return true;
        try {
            return names_.key(key).has_value();
        } catch (const Error&) {
            return true;
        }
    }
    [[nodiscard]] bool is_unknown(const Expression& part) const {
        return is_bare(part) && !is_known(part.key);
    }

    // A hint for text such as turn-1, which is read as one name and not as a subtraction.
    [[nodiscard]] std::string minus_hint(const std::string& name) const {
        for (auto at = name.find('-'); at != std::string::npos; at = name.find('-', at + 1)) {
            const Key left(name.substr(0, at));
            if (left.path.size() > 1 ? is_sound(left) : is_known(left) && !read_flag(left.text))
                return fmt::format(
                    "{} is read as one name; to take away, put spaces round the minus: {} - {}", name,
                    left.text, name.substr(at + 1));
        }
        return {};
    }
    [[nodiscard]] bool is_sound(const Key& key) const {
        try {
            if (names_.variable(key.path.front()) == nullptr) return names_.key(key).has_value();
            return key.path.size() == 2 && names_.field(key.path[1]).type.is == Is::number;
        } catch (const Error&) {
            return false;
        }
    }

    [[noreturn]] Type unknown(const Expression& part) const {
        const std::string& name = part.key.text;
        if (const std::string hint = minus_hint(name); !hint.empty()) fail_at(part, "{}", hint);
        if (const auto charts = names_.charts();
            find_by(charts, part.key.path.front(), &Chart::name) != nullptr)
            fail_at(part, "{0} is a chart; read a cell of it, as in {0}[ROW, COLUMN]", name);
        const std::string first = name.substr(0, name.find('.'));
        std::string hint = suggest(first, names_.known());
        if (is_digit(name[0]) || (name.size() > 1 && is_digit(name[1]) && fold(name)[0] == 'd'))
            hint = "; dice are written like 2d6, 4d6kh3, 4d6r1 or d6!";
        if (!hint.ends_with('?')) hint += names_.advice;
        fail_at(part, "nothing here is called '{}'{}", first, hint);
    }

    static Type make_word(Expression& part, Symbol word) {
        part.op = Op::constant;
        part.value = word;
        return {.is = Is::word, .words = {word}, .written_out = true};
    }

    Type name(Expression& part) {
        if (is_unknown(part)) return make_word(part, Symbol(part.key.text));
        try {
            if (const auto type = look_up(part)) return *type;
        } catch (const Error& error) {
            const std::string hint = minus_hint(part.key.text);
            fail_at(part, "{}", hint.empty() ? error.what() : hint);
        }
        unknown(part);
    }

    std::optional<Type> look_up(Expression& part) {
        const std::vector<Symbol>& path = part.key.path;
        // A ruling may call its own units `units`, and units.ID.FIELD is still a key.
        const bool is_a_key = path.size() == 3 && path.front().view() == "units";
        if (const Names::Variable* variable = is_a_key ? nullptr : names_.variable(path.front())) {
            part.variable = variable->number;
            part.op = path.size() == 1 ? Op::variable : Op::field;
            if (path.size() == 1) return variable->type;
            if (variable->type.is == Is::units)
                bad_input("{0} may be several units; go through them, as in sum(u.{1} for u in {0})", path[0],
                          path[1]);
            if (variable->type.is != Is::unit)
                bad_input("{} is not a unit, so it has no {}", path[0], path[1]);
            if (path.size() > 2) bad_input("{}.{} has nothing inside it", path[0], path[1]);
            if (path[1].view() == "id") return any_word;
            const Names::Field field = names_.field(path[1]);
            part.slot = field.slot;
            return field.type;
        }
        if (path.front().view() == "last" && names_.type_of_last) {
            if (path.size() == 1)
                bad_input("last is a whole result; name one of its keys, as in last.hits or last.skipped");
            part.op = Op::last;
            return path[1].view() == "skipped" ? a_test : names_.type_of_last(part.key);
        }
        if (auto type = names_.key(part.key)) {
            part.op = Op::key;
            return type;
        }
        if (path.size() > 1) return std::nullopt;
        if (const auto flag = read_flag(path[0].view())) {
            part.op = Op::constant;
            part.value = *flag;
            return a_test;
        }
        part.op = Op::modifiers;
        if (!names_.has_modifiers) bad_input("{}", no_modifiers_here);
        return a_count;
    }

    // An unknown bare name becomes a word, unless it looks like a typo.
    Type one_value(Expression& part) {
        if (is_unknown(part) && !is_digit(part.key.text[0])) {
            const bool near = part.key.text.size() > 3 && !nearest(part.key.text, names_.known()).empty();
            // roll-again is a word, but roll-1 and roll-range are probably meant as subtractions.
            const std::string last = split(part.key.text, '-').back();
            if (!minus_hint(part.key.text).empty() &&
                (last.find_first_of("0123456789") != std::string::npos || is_known(Key(last))))
                unknown(part);
            if (near)
                fail_at(part, "nothing here is called '{0}'{1} If it is a word, put it in quotes: '{0}'",
                        part.key.text, suggest(part.key.text, names_.known()));
        }
        Type type = check(part);
        if (type.is == Is::units)
            fail_at(part, "{0} may be several units; go through them, as in sum(u.figures for u in {0})",
                    text(part));
        if (type.is == Is::unit) type = any_word;
        return type;
    }

    Type number(Expression& part) {
        if (is_unknown(part)) unknown(part);
        Type type = check(part);
        if (type.is == Is::unit)
            fail_at(part, "{0} is a unit, not a number; name one of its fields, as in {0}.figures",
                    text(part));
        if (type.is == Is::units)
            fail_at(part, "{0} is units, not a number; add them up, as in sum(u.figures for u in {0})",
                    text(part));
        if (type.is == Is::word)
            fail_at(part, "{} is a word, not a number; a word can only be tested with = or !=", text(part));
        for (const Symbol word : type.written_out ? type.words : std::vector<Symbol>{}) {
            if (!has_word(names_.tested_words, word.view()))
                fail_at(part, "{} can be '{}', which is not a number; mend that cell, or test for it first",
                        text(part), word);
        }
        return {.count = type.count, .share = type.share};
    }

    Type test(Expression& part) {
        if (is_unknown(part)) unknown(part);
        const Type type = check(part);
        if (type.is != Is::test && type.is != Is::anything) {
            fail_at(part, "{0} is not a test; compare it with something, as in {0} {1}", text(part),
                    type.is == Is::number ? "> 0"
                                          : "= " + (type.words.empty() ? "WORD" : type.words.front().str()));
        }
        return a_test;
    }

    // Checks one side of a comparison, given the type of the other side.
    Type against(Expression& part, const Type& other) {
        if (!is_bare(part) || other.is == Is::number || other.is == Is::test)
            return is_unknown(part) ? unknown(part) : check(part);
        const Names::Variable* variable = names_.variable(part.key.path.front());
        const bool is_a_choice = has_word(other.words, part.key.text);
        const bool could_match = variable != nullptr && variable->type.is != Is::number &&
                                 variable->type.is != Is::test &&
                                 (variable->type.is != Is::unit || other.words.empty());
        const bool is_name = !is_a_choice && (other.is == Is::anything
                                                  ? is_known(part.key) &&
                                                        (variable == nullptr || variable->type.is != Is::unit)
                                                  : could_match);
        return is_name ? check(part) : make_word(part, Symbol(part.key.text));
    }

    // Where a word is wanted, a range stands for its band.
    void read_as_band(Expression& part) const {
        const Names::Variable* variable = is_bare(part) ? names_.variable(part.key.path.front()) : nullptr;
        if (variable == nullptr || !variable->type.has_band) return;
        part.op = Op::key;
        part.key = Key(band_key);
    }

    Type comparison(Expression& part) {
        if (part.relation != Relation::equal && part.relation != Relation::unequal) {
            const Type left = number(part.parts[0]);
            check_share(part.parts[0], left, part.parts[1], number(part.parts[1]));
            return a_test;
        }
        for (const std::size_t side : {0U, 1U}) {
            if (is_unknown(part.parts[side]) || part.parts[side].value.is_text())
                read_as_band(part.parts[1 - side]);
        }
        const bool word_first = is_unknown(part.parts[0]);
        Expression& lead = part.parts[word_first ? 1 : 0];
        Expression& other = part.parts[word_first ? 0 : 1];
        if (is_unknown(lead)) unknown(other);
        const Type first = check(lead);
        // Comparing a bare word with a constant would always give the same result, so it is an error.
        if (word_first && lead.op == Op::constant) unknown(other);
        const Type second = against(other, first);
        const auto is_wordy = [](const Type& type) { return type.is == Is::word || type.is == Is::unit; };
        if (first.is == Is::units || second.is == Is::units)
            fail_at(part, "several units cannot be compared; go through them with any or all");
        if (first.is != Is::anything && second.is != Is::anything && is_wordy(first) != is_wordy(second)) {
            fail_at(other, "{} is a {}, so it cannot be compared with {}", text(lead),
                    is_wordy(first) ? "word" : "number", text(other));
        }
        check_share(lead, first, other, second);
        if (const std::string_view field =
                first.is == Is::unit && other.op == Op::constant && !names_.type_of_last
                    ? names_.field_with(other.value.symbol())
                    : "";
            !field.empty())
            fail_at(lead, "{0} is a unit; test its {1}, as in {0}.{1} = {2}", text(lead), field, text(other));
        part.exact = has_twins(first.words) || has_twins(second.words);
        check_words(lead, first, other, second);
        return a_test;
    }

    void check_share(const Expression& one, const Type& its, const Expression& other,
                     const Type& others) const {
        if (its.share && others.count) return check_share(other, others, one, its);
        if (!its.count || !others.share) return;
        fail_at(other, "{} is a count, so it cannot be compared with the share {}; {}", text(one),
                text(other),
                one.has_dice ? "for percentage dice, write 35 and not 35%"
                             : "work the share out, and write that number");
    }

    // Whether two of a chart's words differ only in case, as Dr and DR do.
    static bool has_twins(const std::vector<Symbol>& words) {
        std::set<std::string> folded;
        return !std::ranges::all_of(words,
                                    [&](Symbol word) { return folded.insert(fold(word.view())).second; });
    }

    void check_words(const Expression& lead, const Type& first, Expression& other, const Type& second) {
        if (other.op == Op::constant && other.value.is_text())
            names_.tested_words.push_back(other.value.symbol());
        if (first.words.empty() || second.words.empty()) return;
        if (other.op == Op::constant && contains(first.words, other.value.symbol())) return;
        if (other.op == Op::constant && has_twins(first.words) && has_word(first.words, other.value.text()))
            fail_at(other, "{} has words that differ only in case, so write it as the chart does: {}",
                    text(lead), in_words(each(first.words, &Symbol::str), "or"));
        for (const Symbol word : first.words) {
            if (!has_word(second.words, word.view())) continue;
            if (other.op == Op::constant) other.value = word;
            return;
        }
        if (other.op != Op::constant)
            fail_at(other, "{} and {} can never be the same word", text(lead), text(other));
        fail_at(other, "{} is never '{}'{}", text(lead), other.value.text(),
                suggest(other.value.text(), each(first.words, &Symbol::str)));
    }

    Type choice(Expression& part) {
        test(part.parts[0]);
        const std::array<Expression, 2> written{part.parts[1], part.parts[2]};
        const std::array<bool, 2> bare{is_unknown(written[0]), is_unknown(written[1])};
        const std::array<Type, 2> types{one_value(part.parts[1]), one_value(part.parts[2])};
        for (const std::size_t side : {0U, 1U}) {
            if (bare.at(side) && types.at(1 - side).is == Is::number) unknown(written.at(side));
        }
        return either_of(types[0], types[1]);
    }

    Type dice(Expression& part) {
        if (!names_.dice_allowed) fail_at(part, "dice cannot be thrown here; {}", names_.no_dice_advice);
        for (Expression& each : part.parts) number(each);
        return looking_up(part, [&] { return type_of_dice(part); });
    }

    // Makes a step that is only dice stand for its faces.
    bool read_as_pool(Expression& part) const {
        if (part.op == Op::variable && names_.variable(part.key.path.front())->type.pool) part.op = Op::pool;
        return part.op == Op::pool || part.op == Op::dice;
    }

    Type count(Expression& part) {
        Expression& each_die = part.parts[0];
        test(each_die);
        if (each_die.op == Op::compare) {
            Expression& left = each_die.parts[0];
            if (!left.has_dice && !read_as_pool(left) && left.op == Op::sum)
                static_cast<void>(
                    std::ranges::any_of(left.parts, [&](Expression& term) { return read_as_pool(term); }));
            if (left.looked_into() != nullptr && !each_die.parts[1].has_dice) {
                looking_up(each_die.parts[1], [&] { check_can_pass(source_, each_die); });
                return a_count;
            }
        }
        fail_at(part,
                "count takes dice, or a step that is only dice, and what each needs, as in count(10d6 >= 5)");
    }

    Type extreme_face(Expression& part) {
        number(part.parts[0]);
        if (!read_as_pool(part.parts[0]))
            fail_at(part, "{} takes dice, or a step that is only dice; for numbers, use {}", part.key.text,
                    part.op == Op::highest ? "max" : "min");
        return a_count;
    }

    Type each_unit(Expression& part) {
        Expression& list = part.parts[1];
        const Names::Variable* variable = names_.variable(list.key.path.front());
        if (variable == nullptr) {
            looking_up(list, [&] { names_.check_units(list.key); });
            list.op = Op::units;
        } else if (const Is is = check(list).is; is != Is::units && is != Is::unit && is != Is::word) {
            fail_at(list, "{} is not units; name a group, a side or a run", text(list));
        }
        part.variable = names_.declare(part.key.text, {Is::unit});
        Type type = part.gather == Op::any_of || part.gather == Op::all_of ? test(part.parts[0])
                                                                           : number(part.parts[0]);
        names_.forget(part.variable);
        return type;
    }

    Type share_of_modifiers(Expression& part) {
        if (!names_.has_modifiers) fail_at(part, "{}", no_modifiers_here);
        Expression& operand = part.parts[0];
        if (is_unknown(operand)) unknown(operand);
        if (const Is is = check(operand).is; is != Is::unit && is != Is::units)
            fail_at(operand, "{} is not one of the ruling's units", text(operand));
        return a_count;
    }

    void find_cell(Expression& part) {
        const std::span<const Chart> charts = names_.charts();
        part.chart = find_by(charts, Symbol(fold(part.key.text)), &Chart::name);
        if (part.chart == nullptr) {
            const std::string hint = minus_hint(part.key.text);
            if (!hint.empty()) fail_at(part, "{}", hint);
            fail_at(
                part, "there is no chart called '{}'{}", part.key.text,
                suggest(part.key.text, each(charts, [](const Chart& chart) { return chart.name.str(); })));
        }
        for (Expression& whole : part.parts) {
            const Headings& headings = &whole == part.parts.data() ? part.chart->rows : part.chart->columns;
            Expression& index = whole.op == Op::shift ? whole.parts[0] : whole;
            if (whole.op == Op::shift) number(whole.parts[1]);
            if (!headings.has_bands()) read_as_band(index);
            const bool is_heading = is_bare(index) && headings.find(Value::of(index.key.text));
            if (is_unknown(index) && !is_heading && headings.has_bands()) unknown(index);
            const Type type =
                is_heading || is_unknown(index) ? make_word(index, Symbol(index.key.text)) : one_value(index);
            looking_up(index,
                       [&] { check_heading(*part.chart, headings, text(index), type, names_.tested_words); });
            if (headings.holds(0) && !headings.holds(-1) && !headings.holds(type.face_marked_zero))
                index.face_marked_zero = type.face_marked_zero;
            whole.has_dice |= find_by(whole.parts, true, &Expression::has_dice) != nullptr;
            part.has_dice |= whole.has_dice;
        }
    }

    Type cell(Expression& part) {
        find_cell(part);
        if (part.parts.size() == 1 && part.chart->width() > 1)
            fail_at(part, "name the column too, as in {}[ROW, {}]", part.chart->name, part.chart->columns[0]);
        return type_of_cells(part, names_.dice_allowed);
    }

    Type band(Expression& part) {
        Expression& row = part.parts[0];
        if (row.op != Op::cell || row.parts.size() != 1)
            fail_at(row, "band takes one row of a chart, as in band(ranges[firer.weapon], range)");
        find_cell(row);
        number(part.parts[1]);
        return looking_up(row, [&] { return type_of_bands(*row.chart); });
    }

    Type numbers(Expression& part) {
        bool counts = part.op != Op::product;
        for (Expression& each : part.parts)
            counts = (number(each).count || each.value.is_integer()) && counts;
        return {.count = counts && std::ranges::any_of(part.parts, [](const Expression& each) {
                             return each.op != Op::constant;
                         })};
    }

    Type type_of_part(Expression& part) {
        switch (part.op) {
            case Op::constant:
                return part.value.is_text() ? make_word(part, part.value.symbol())
                       : part.percentage    ? Type{.share = true}
                                            : type_of(part.value);
            case Op::name:
                return name(part);
            case Op::modifiers:
                return share_of_modifiers(part);
            case Op::dice:
                return dice(part);
            case Op::brackets:
                return one_value(part.parts[0]);
            case Op::compare:
                return comparison(part);
            case Op::choice:
                return choice(part);
            case Op::count:
                return count(part);
            case Op::highest:
            case Op::lowest:
                return extreme_face(part);
            case Op::shift:
                fail_at(part,
                        "shift goes in a chart's square brackets, as in results[shift(points, 1), roll]");
            case Op::key:
                return names_.key(part.key).value();
            case Op::cell:
                return cell(part);
            case Op::band:
                return band(part);
            case Op::each:
                return each_unit(part);
            case Op::all_of:
            case Op::any_of:
            case Op::negation:
                for (Expression& each : part.parts) test(each);
                return a_test;
            default:
                return numbers(part);
        }
    }

    Type check(Expression& part) {
        Type type = type_of_part(part);
        part.has_dice |= part.op == Op::dice || find_by(part.parts, true, &Expression::has_dice) != nullptr;
        return type;
    }

    const Syntax& source_;
    Names& names_;
};

}  // namespace

Type check_formula(Syntax& syntax, Names& names, Formula::Wanted wanted) {
    return Checker(syntax, names).whole(syntax.root, wanted);
}

}  // namespace referee
