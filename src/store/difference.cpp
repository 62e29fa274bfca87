#include "store/difference.h"

namespace referee {
namespace {

Line change_line(const Change& change, const Kind& units) {
    const Phrase whose = change.id.empty() ? ""
                                           : phrase("{}: ", change.kind->is(units) ? Phrase(UnitId(change.id))
                                                                                   : change.id.view());
    if (change.op != Change::Op::set)
        return {Line::Style::outcome,
                phrase("{}{}", whose, change.op == Change::Op::add ? "added" : "removed")};
    return {Line::Style::outcome,
            phrase("{}{} from {} to {}", whose, change.spec().name, change.from.text(), change.to.text())};
}

}  // namespace

Entry difference(const Battle& before, const Battle& after, std::string heading) {
    Entry entry{.turn = before.turn()};
    entry.ruling.command = "edit";
    entry.ruling.changes = changes_between(before, after);
    entry.ruling.lines.push_back({Line::Style::heading, std::move(heading)});
    for (const Change& change : entry.ruling.changes) {
        const bool in_both =
            before.find(*change.kind, change.id) != nullptr && after.find(*change.kind, change.id) != nullptr;
        if (in_both == (change.op == Change::Op::set))
            entry.ruling.lines.push_back(change_line(change, before.unit_kind()));
    }
    return entry;
}

}  // namespace referee
