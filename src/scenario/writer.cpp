#include "scenario/scenario.h"
#include "text/toml.h"

namespace referee {
namespace {

void write_fields(std::string& out, const Record& record, const std::vector<Assignment>& fields) {
    for (const auto& [slot, value] : fields)
        out.append(record.spec(slot).name).append(" = ").append(toml_value(value)) += '\n';
}

std::vector<Assignment> fields_to_save(const Record& record) {
    std::vector<Assignment> fields;
    for (Slot slot = 0; slot < record.size(); ++slot) {
        const FieldSpec& spec = record.spec(slot);
        if (record.at(slot) != spec.initial || spec.saved == Saved::always || spec.required)
            fields.push_back({slot, record.at(slot)});
    }
    return fields;
}

}  // namespace

std::string write_tabletop(const Tabletop& tabletop, FunctionRef<bool(const Record&)> wanted) {
    const Battle& battle = tabletop.battle();
    std::string out = fmt::format("rules = \"{}\"\n", tabletop.ruleset().name);
    write_fields(out, battle.header(), fields_to_save(battle.header()));
    for (const Kind* kind : battle.kinds()) {
        for (const Record& record : battle.all(*kind)) {
            if (!wanted(record)) continue;
            out += fmt::format("\n[[{}]]\nid = {}\n", kind->name(), toml_value(record.id()));
            write_fields(
                out, record,
                kind == &battle.unit_kind() ? tabletop.game()->essentials(record) : fields_to_save(record));
        }
    }
    return out;
}

}  // namespace referee
