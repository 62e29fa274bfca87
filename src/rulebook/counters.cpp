#include "rulebook/counters.h"

#include "battle/roster.h"
#include "scenario/record_checks.h"

namespace referee {

void read_counters(const Section& counters, Rulebook& book) {
    for (const Section& row : counters.rows()) {
        Record counter(counter_kind, row.name());
        Tree written;
        written.line = row.place().line;
        row.attempt(row.place(), [&] { check_id(row.name().view(), counter_kind.name()); });
        counter.put(counter_kind.about, row.about());
        for (Slot slot = 0; slot < counter.size(); ++slot) {
            const FieldSpec& spec = counter.spec(slot);
            const Section cell = slot == counter_kind.value.slot ? row : row[spec.folded];
            if (!cell.has_value()) continue;
            const Value value = cell.value().peek();
            cell.attempt(cell.place(), [&] { counter.put(slot, to_field(spec, value, spec.choices)); });
            Tree& key =
                written.add(spec.folded, value.is_list() ? Tree::of_texts(each(value.items(), &Value::text))
                                                         : Tree::of_text(value.text()));
            key.line = cell.place().line;
        }
        if (counter[counter_kind.value] < counter[counter_kind.least] ||
            counter[counter_kind.value] > counter[counter_kind.most])
            row.problem("its value must lie between its least and its most");
        // Its side, phase and tests are checked against each scenario, as those of the scenario's own
        // counters are.
        book.assumptions.push_back(
            {row.place(),
             [counter, written, file = row.place().file](const Game& game, const Battle& battle) {
                 Battle copy(battle);
                 Problems problems;
                 if (const Record* same = copy.find(counter_kind, counter.id());
                     same != nullptr && *same == counter)
                     check_record(game, copy, *same, written, file, Scrutiny::scenario, problems);
                 if (!problems.empty()) bad_input("{}", problems.in_order().front().message);
             }});
        book.counters.push_back(std::move(counter));
    }
}

}  // namespace referee
