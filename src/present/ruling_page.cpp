#include "present/ruling_page.h"

#include "commands/owed.h"

namespace referee {
namespace {

std::string label_for(int entry) {
    return entry > 0 ? fmt::format("#{}  ", entry) : "";
}

// To a user, a casualty that has been removed is as gone as any other unit.
Change as_seen(Change change) {
    if (change.op == Change::Op::set && change.spec().name == any_unit.fields()[any_unit.removed.slot].name)
        change.op = change.to.flag() ? Change::Op::remove : Change::Op::add;
    return change;
}

Tree change_json(const Change& change) {
    Tree item;
    if (change.kind != &header_kind) item.add(change.kind->name(), change.id);
    const bool sets = change.op == Change::Op::set;
    item.add_text("field", sets ? change.spec().name : "exists");
    item.add("from", sets ? change.from : Value(change.op == Change::Op::remove));
    item.add("to", sets ? change.to : Value(change.op == Change::Op::add));
    return item;
}

bool is_public(const Change& change) {
    if (change.op == Change::Op::set) return !change.spec().bookkeeping();
    return std::ranges::any_of(change.kind->fields(),
                               [](const FieldSpec& spec) { return !spec.bookkeeping(); });
}

}  // namespace

Page spoken_page(const Ruling& ruling, int entry) {
    std::string label = label_for(entry);
    const int margin = static_cast<int>(label.size());
    const int indent = std::max(margin, 2);
    Page page;
    for (const Line& line : ruling.lines) {
        if (line.style == Line::Style::warning) continue;
        for (const Phrase* words : {&line.text, &line.total}) {
            for (const Phrase::Span& span : words->spans())
                page.mark(span.source.value_or(Source::published));
        }
        if (line.style == Line::Style::heading) {
            page.add(Paragraph{line.text.text(), Tone::strong, margin, std::exchange(label, {})});
        } else if (line.style == Line::Style::working) {
            if (page.blocks.empty() || !std::holds_alternative<Grid>(page.blocks.back()))
                page.add(Grid{.indent = indent});
            Grid::Row row{{line.label, Tone::dim}, {line.text.text()}};
            if (!line.total.empty()) row.push_back({line.total.text()});
            std::get<Grid>(page.blocks.back()).rows.push_back(std::move(row));
        } else {
            page.add(Paragraph{line.text.text(), line.style == Line::Style::remark ? Tone::dim : Tone::plain,
                               indent, std::exchange(label, {})});
        }
    }
    return page;
}

Page ruling_page(const Ruling& ruling, int entry, const std::vector<Owed>& owed) {
    Page page = spoken_page(ruling, entry);
    const int indent = std::max(static_cast<int>(label_for(entry).size()), 2);
    Grid debts{.indent = indent};
    for (const OwedLine& item : joined(owed)) {
        debts.rows.push_back({{debts.rows.empty() ? "Owed:" : "", Tone::warn},
                              {item.command, Tone::warn},
                              {item.why, Tone::dim}});
    }
    if (!debts.rows.empty()) page.add(std::move(debts));
    if (std::string legend = page.legend(); !legend.empty())
        page.add(Paragraph{std::move(legend), Tone::dim, indent});
    return page;
}

Strings warnings_of(const Ruling& ruling) {
    Strings warnings;
    for (const Line& line : ruling.lines) {
        if (line.style == Line::Style::warning && !contains(warnings, line.text.text()))
            warnings.push_back(line.text.text());
    }
    return warnings;
}

Tree ruling_json(Ruling ruling, std::string_view rules, int entry) {
    Tree json;
    json.add_text("command", ruling.command);
    json.add_text("rules", rules);
    json.add("entry", entry);
    Tree& dice = json.add("dice", Tree::array());
    for (const Thrown& thrown : ruling.dealt.dice) {
        if (thrown.listing == Listing::secret) continue;
        Tree& item = dice.push(Tree{});
        item.add("for", thrown.purpose);
        item.add("sides", thrown.die.sides);
        Tree& faces = item.add("faces", Tree::array());
        for (const int face : thrown.faces) faces.push(face);
        if (thrown.called.dice > 0) item.add("total", thrown.called.total);
    }
    Tree& modifiers = json.add("modifiers", Tree::array());
    for (const Modifier& modifier : ruling.modifiers) {
        Tree& item = modifiers.push(Tree{});
        item.add("side", modifier.side);
        item.add("unit", modifier.unit);
        item.add("name", modifier.term.name);
        item.add("value", modifier.term.value);
        item.add_text("source", name_of(modifier.term.source));
    }
    json.add("result", std::move(ruling.result));
    Tree& changes = json.add("changes", Tree::array());
    for (const Change& change : ruling.changes) {
        if (is_public(as_seen(change))) changes.push(change_json(as_seen(change)));
    }
    json.add("house", Tree::of_texts(ruling.house));
    json.add("forced", ruling.forced);
    return json;
}

}  // namespace referee
