#include "store/entry_codec.h"

#include "store/migration.h"

namespace referee {
namespace {

constexpr std::array<std::string_view, 5> style_names{"heading", "working", "outcome", "remark", "warning"};
constexpr std::array<std::string_view, 4> aim_names{"", "high", "at-least", "at-most"};

// Rows are arrays, not objects: a journal is mostly these, and keys would double its size.
Tree row(std::initializer_list<Value> values) {
    Tree tree = Tree::array();
    tree.items.reserve(values.size());
    for (const Value& value : values) tree.push(value);
    return tree;
}

Value column(const Tree& row, std::size_t index) {
    return index < row.items.size() ? row.items[index].value() : Value{};
}

int small_number(const Value& value, Bounds bounds) {
    return static_cast<int>(std::clamp(value.integer(), bounds.least, bounds.most));
}

template <class Enum, std::size_t Size>
Enum named(const std::array<std::string_view, Size>& names, const Value& name) {
    const auto place = std::ranges::find(names, name.symbol().view()) - names.begin();
    return static_cast<Enum>(place < std::ssize(names) ? place : 0);
}

template <class Range, class Encode>
void add_list(Tree& tree, std::string_view key, const Range& range, Encode encode) {
    if (range.empty()) return;
    Tree& list = tree.add(key, Tree::array());
    list.items.reserve(range.size());
    for (const auto& item : range) list.push(encode(item));
}

// The tables may no longer have a user's field, so it is marked, lest it be taken for damage.
constexpr char own_field_mark = ':';

Value field_name(const Change& change) {
    return change.spec().users_own() ? Value::of(own_field_mark + change.spec().folded)
                                     : Value::of(change.kind->built_in().fields()[change.slot].name);
}

Value as_symbol(Symbol symbol) {
    return symbol;
}

Tree encode_thrown(const Thrown& thrown) {
    Tree tree = row({thrown.purpose, thrown.die.sides, thrown.subject, thrown.by.unit, thrown.by.side,
                     Value::of(aim_names.at(static_cast<std::size_t>(thrown.aim.kind)))});
    Tree& faces = tree.push(Tree::array());
    for (const int face : thrown.faces) faces.push(face);
    if (thrown.called.dice > 0) tree.push(row({thrown.called.dice, thrown.called.total}));
    if (thrown.die.average && thrown.called.dice == 0) tree.push(Tree::array());
    if (thrown.die.average) tree.push(Value(true));
    return tree;
}

Thrown decode_thrown(const Tree& tree) {
    constexpr std::size_t faces_column = 6;
    Thrown thrown{.subject = column(tree, 2).symbol(),
                  .purpose = column(tree, 0).symbol(),
                  .die = {small_number(column(tree, 1), {2, limits::die_sides})},
                  .by = {column(tree, 3).symbol(), column(tree, 4).symbol()},
                  .aim = {named<Aim::Kind>(aim_names, column(tree, faces_column - 1))}};
    if (tree.items.size() <= faces_column) return thrown;
    for (const Tree& face : tree.items[faces_column].items)
        thrown.faces.push_back(small_number(face.value(), {1, thrown.die.sides}));
    thrown.die.average = tree.items.size() > faces_column + 2;
    if (tree.items.size() <= faces_column + 1 || tree.items[faces_column + 1].items.empty()) return thrown;
    const Tree& called = tree.items[faces_column + 1];
    const int dice = small_number(column(called, 0), {1, limits::dice});
    thrown.called = {dice, small_number(column(called, 1), {dice, std::int64_t{dice} * thrown.die.sides})};
    return thrown;
}

// A start, a length and a source for each, in one flat list. A unit has no source.
Tree encode_spans(const Phrase& phrase) {
    Tree list = Tree::array();
    for (const Phrase::Span& span : phrase.spans()) {
        list.push(static_cast<int>(span.start));
        list.push(static_cast<int>(span.length));
        list.push(Tree::of_text(span.source ? mark_of(*span.source) : ""));
    }
    return list;
}

Phrase decode_phrase(const Tree& text, const Tree& list) {
    const auto size = [&](std::size_t at) {
        return static_cast<std::size_t>(small_number(column(list, at), {0, limits::tally}));
    };
    std::vector<Phrase::Span> spans;
    for (std::size_t at = 0; at + 2 < list.items.size(); at += 3)
        spans.push_back({size(at), size(at + 1), source_marked(list.items[at + 2].view())});
    return {text.text(), spans};
}

// The style, the text, and for working its label and total; then the spans of the text and of any total.
Tree encode_line(const Line& line) {
    const bool working = line.style == Line::Style::working;
    Tree tree =
        Tree::of_texts({std::string(style_names.at(static_cast<std::size_t>(line.style))), line.text.text()});
    if (working) tree.push(Tree::of_text(line.label));
    if (working) tree.push(Tree::of_text(line.total.text()));
    tree.push(encode_spans(line.text));
    if (working) tree.push(encode_spans(line.total));
    return tree;
}

Line decode_line(Tree tree, const Ruling& ruling) {
    const auto style = named<Line::Style>(style_names, column(tree, 0));
    const std::size_t texts = style == Line::Style::working ? 4 : 2;
    const bool has_spans = tree.items.size() > texts;
    tree.items.resize(texts + 2);
    const auto phrase_at = [&](std::size_t text, std::size_t spans) {
        return has_spans ? decode_phrase(tree.items[text], tree.items[spans])
                         : with_likely_spans(tree.items[text].text(), style, ruling);
    };
    if (style != Line::Style::working) return {style, phrase_at(1, texts)};
    return {style, phrase_at(1, texts), tree.items[2].text(), phrase_at(3, texts + 1)};
}

}  // namespace

Tree encode_changes(std::span<const Change> changes) {
    Tree list = Tree::array();
    list.items.reserve(changes.size());
    for (const Change& change : changes) {
        const Value kind = Value::of(change.kind->name());
        list.push(
            change.op == Change::Op::set
                ? row({kind, change.id, field_name(change), change.from, change.to})
                : row({kind, change.id, Value::of(change.op == Change::Op::add ? "+" : "-"), change.index}));
    }
    return list;
}

Changes decode_changes(const Tree& list, const Battle& battle) {
    std::vector<const Kind*> kinds = battle.kinds();
    kinds.push_back(&header_kind);
    Changes changes;
    for (const Tree& item : list.items) {
        const std::string_view field = column(item, 2).symbol().view();
        const auto* kind = find_by(kinds, column(item, 0).symbol().view(), &Kind::name);
        if (kind == nullptr)
            fail(Exit::storage, "the journal has a record of an unknown kind, '{}'", column(item, 0).text());
        Change change{*kind, column(item, 1).symbol()};
        const bool own = field.size() > 1 && field[0] == own_field_mark && *kind == &battle.unit_kind();
        const Symbol own_name(own ? fold(field.substr(1)) : "");
        if (own) change.kind = &change.kind->with_field(own_name);
        const std::vector<FieldSpec>& fields = (own ? *change.kind : change.kind->built_in()).fields();
        if (const FieldSpec* spec = find_by(fields, own ? own_name.view() : field, &FieldSpec::name)) {
            change.slot = static_cast<Slot>(spec - fields.data());
            change.from = column(item, 3);
            change.to = column(item, 4);
        } else if ((field == "+" || field == "-") && *kind != &header_kind) {
            change.op = field == "+" ? Change::Op::add : Change::Op::remove;
            change.index = small_number(column(item, 3), {0, limits::tally});
        } else {
            fail(Exit::storage, "the journal changes an unknown field, '{}'", field);
        }
        if (*kind == &house_kind) {
            migrate_house_value(change.id, change.from);
            migrate_house_value(change.id, change.to);
        }
        changes.push_back(change);
    }
    return changes;
}

Tree encode_entry(const Entry& entry) {
    const Ruling& ruling = entry.ruling;
    Tree tree;
    tree.items.reserve(16);
    tree.add("entry", entry.number);
    tree.add("turn", entry.turn);
    tree.add_text("command", ruling.command);
    add_list(tree, "words", entry.words, Tree::of_text);
    if (ruling.forced) tree.add("forced", true);
    add_list(tree, "overrides", entry.house,
             [](const Override& change) { return row({change.key, change.value}); });
    add_list(tree, "units", ruling.units, as_symbol);
    add_list(tree, "dice", ruling.dealt.dice, encode_thrown);
    add_list(tree, "cards", ruling.dealt.cards, as_symbol);
    add_list(tree, "answers", ruling.dealt.answers, [](const Answered& one) {
        return Tree::of_texts({one.subject.str(), one.purpose.str(), one.wording, one.answer});
    });
    add_list(tree, "modifiers", ruling.modifiers, [](const Modifier& modifier) {
        return row({modifier.side, modifier.unit, modifier.term.name, modifier.term.value,
                    Value::of(name_of(modifier.term.source))});
    });
    tree.add("result", ruling.result);
    tree.add("changes", encode_changes(ruling.changes));
    if (!ruling.house.empty()) tree.add_text("house", join(ruling.house, " "));
    add_list(tree, "lines", ruling.lines, encode_line);
    return tree;
}

Entry decode_entry(const Tree& tree, const Battle& battle) {
    Entry entry{small_number(tree["entry"].value(), {0, limits::tally}),
                small_number(tree["turn"].value(), {1, limits::tally}),
                each(tree["words"].items, &Tree::text)};
    for (const Tree& item : tree["overrides"].items)
        entry.house.push_back({column(item, 0).symbol(), column(item, 1)});
    for (Override& change : entry.house) migrate_house_value(change.key, change.value);
    Ruling& ruling = entry.ruling;
    ruling.command = tree["command"].text();
    ruling.forced = tree["forced"].flag();
    for (const Tree& item : tree["units"].items) ruling.units.emplace_back(item.symbol());
    for (const Tree& item : tree["dice"].items) ruling.dealt.dice.push_back(decode_thrown(item));
    for (const Tree& item : tree["cards"].items) ruling.dealt.cards.emplace_back(item.symbol());
    for (const Tree& item : tree["answers"].items)
        ruling.dealt.answers.push_back({column(item, 0).symbol(), column(item, 1).symbol(),
                                        column(item, 2).text(), column(item, 3).text()});
    for (const Tree& item : tree["modifiers"].items) {
        const Term term{column(item, 2).symbol(), small_number(column(item, 3), CounterKind::range),
                        source_named(column(item, 4).symbol().view()).value_or(Source::user)};
        ruling.modifiers.push_back({SumSide(column(item, 0).symbol()), column(item, 1).symbol(), term});
    }
    ruling.result.items = tree["result"].items;
    ruling.changes = decode_changes(tree["changes"], battle);
    ruling.house = split_any(tree["house"].view(), " ");
    for (const Tree& item : tree["lines"].items) ruling.lines.push_back(decode_line(item, ruling));
    return entry;
}

}  // namespace referee
