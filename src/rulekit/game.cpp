#include "rulekit/game.h"

#include <atomic>
#include <map>
#include <mutex>

#include "base/per_thread.h"
#include "base/shipped.h"
#include "rulekit/doctrine.h"
#include "rulekit/lasting.h"
#include "tables/flat.h"

namespace referee {
namespace {

const ShippedFile& tables_file(const Ruleset& ruleset) {
    const auto files = shipped_flat_tables();
    const std::string path = fmt::format("tables/{}.toml", ruleset.name);
    const ShippedFile* file = find_by(files, path, &ShippedFile::path);
    if (file == nullptr) throw std::logic_error(path + " is not built in");
    return *file;
}

const Node& shipped_tables(const Ruleset& ruleset) {
    static std::mutex mutex;
    static auto& parsed = *new std::map<std::string_view, Node>;
    const std::scoped_lock lock(mutex);
    if (!parsed.contains(ruleset.name)) {
        const ShippedFile& file = tables_file(ruleset);
        parsed[ruleset.name] = unflatten(file.text, Symbol(file.path));
    }
    return parsed[ruleset.name];
}

// The guide reads its section only when it is wanted, so a user's rows are checked here.
void check_guide(const Section& guide, const Game& game) {
    for (const Section& row : guide.rows()) {
        static_cast<void>(row.value());
        const Section commands = row["commands"].optional();
        for (const Written& name : commands.texts()) {
            if (commands.users_own() && game.action(name.text).command == nullptr)
                commands.problem(fmt::format("unknown ruling '{}'{}", name.text,
                                             suggest(name.text, each(game.commands(), &Command::name))));
        }
        const Strings phases = each(game.rules().phase_names(), &Symbol::str);
        if (row.users_own() && !contains(phases, row.name().view()))
            row.problem(fmt::format("there is no such phase{}", suggest(row.name().view(), phases)));
    }
}

// Registers the circumstances that commands declare themselves, which have no modifier row.
void place_command_words(const std::vector<Command>& commands, Vocabulary& vocabulary) {
    for (const Command& command : commands) {
        for (const Parameter& parameter : command.parameters) {
            const std::string chart(command.chart);
            for (const Circumstance word : parameter.words) vocabulary.place({word, chart, parameter.role});
            for (const Circumstance word : parameter.counted_words)
                vocabulary.place({word, chart, parameter.role, true});
        }
    }
}

}  // namespace

std::shared_ptr<const Game> Game::load(const Ruleset& ruleset, const Overrides& overrides,
                                       Problems& problems) {
    auto game = std::make_shared<Game>();
    static std::atomic<std::uint64_t> loaded = 0;
    game->serial_ = ++loaded;
    game->ruleset_ = &ruleset;
    game->overrides_ = overrides;
    game->tables_ = &shipped_tables(ruleset);
    if (!overrides.empty()) {
        game->overlaid_ = *std::exchange(game->tables_, &game->overlaid_);
        apply_overrides(game->overlaid_, overrides);
    }
    Problems own;
    TableReader reader(game->tables(), own, !overrides.empty());
    const Section tables(reader);
    game->rules_ = ruleset.read(tables);
    game->charts_ = read_own_charts(tables[own_charts_key]);
    Vocabulary& vocabulary = game->rules_->vocabulary_;
    place_command_words(ruleset.commands, vocabulary);
    vocabulary.use_synonyms(game->tables().find(synonyms_key));
    for (const Section& row : overrides.empty() ? std::vector<Section>{} : tables[synonyms_key].rows())
        static_cast<void>(row.words());
    game->sheet_targets_ = each(tables[sheet_key].optional()["targets"].texts(), &Written::text);
    game->rulebook_ = ruleset.read_rulebook(*game, vocabulary, tables);
    game->sheet_close_combat_ = each(tables[sheet_key]["close-combat"].optional().texts(), &Written::text);
    if (!overrides.empty()) check_guide(tables[guide_key].optional(), *game);
    if (!overrides.empty()) static_cast<void>(Doctrine(tables[commander_key]));
    reader.report_unknown_keys();
    for (Problem& problem : own.in_order()) {
        // A problem in a shipped value must come from an override, so report it at the last override.
        const bool shipped = problem.place.file == shipped_tables(ruleset).place.file && !overrides.empty();
        problems.add(shipped ? overrides.back().place : problem.place, std::move(problem.message));
    }
    return own.empty() ? game : nullptr;
}

std::shared_ptr<const Game> Game::load(const Ruleset& ruleset, const Overrides& overrides) {
    Problems problems;
    auto game = load(ruleset, overrides, problems);
    problems.raise(Exit::bad_input);
    return game;
}

std::string Game::title() const {
    if (!ruleset_->is_blank || tables().source != Source::user) return std::string(ruleset_->title);
    const std::string_view about = tables().about.view();
    return std::string(trim(about.substr(0, about.find_first_of(":.\n"))));
}

Overrides Game::overlaid(const Overrides& more) const {
    Overrides all = overrides_;
    lay_over(all, more);
    return all;
}

bool Game::fits(const Battle& battle) const {
    return std::ranges::equal(overrides_, battle.all(house_kind),
                              [](const Override& mine, const Record& its) {
                                  return mine.key == its.id() && mine.value == its[house_kind.value];
                              });
}

Unit Game::settled(Draft draft) const {
    for (const Assignment& field : draft.stated) draft.unit.put(field.slot, field.value);
    for (Slot slot = unit_kind().built_in().fields().size(); slot < draft.unit.size(); ++slot) {
        if (draft.unit.at(slot).is_none()) draft.unit.put(slot, draft.unit.spec(slot).usual);
    }
    rules_->settle(draft);
    // A unit that was lost in an earlier battle, and has been given men again, joins this one as it now is.
    if (draft[any_unit.lost_earlier] && !draft[any_unit.removed] &&
        rules_->condition(draft.unit).presence != Presence::out) {
        draft.unit.put(any_unit.lost_earlier, false);
        rules_->rest(draft.unit);
    }
    static_cast<void>(lasting_of(draft.unit, vocabulary()));  // fails on a word that these tables lack
    return draft.unit;
}

Unit Game::new_unit(UnitId id, std::span<const Assignment> fields) const {
    return settled({Unit(unit_kind(), id), fields});
}

Unit Game::altered(const Unit& unit, std::span<const Assignment> fields) const {
    return settled({unit, fields, &unit});
}

std::vector<Assignment> Game::essentials(const Unit& unit) const {
    std::vector<Assignment> fields;
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        const FieldSpec& spec = unit.spec(slot);
        if (spec.saved == Saved::always ||
            (spec.saved == Saved::unless_initial && unit.at(slot) != spec.initial)) {
            fields.push_back({slot, unit.at(slot)});
        }
    }
    const Unit implied = new_unit(id_of(unit), fields);
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        if (implied.at(slot) != unit.at(slot) && find_by(fields, slot, &Assignment::slot) == nullptr) {
            fields.push_back({slot, unit.at(slot)});
        }
    }
    return fields;
}

Battle Game::empty_battle() const {
    Battle battle(ruleset_->kinds);
    battle.lay_out(unit_kind());
    battle.set(battle.header(), header_kind.phase, Phase(rules_->phases_.peek().front()));
    for (const Override& change : overrides_) {
        Record record(house_kind, change.key);
        record.put(house_kind.value, change.value);
        battle.add(record);
    }
    return battle;
}

void Game::add_counters(Battle& battle) const {
    for (const Record& counter : rulebook_.counters) {
        const auto is_it = [&](const Record& other) {
            return same_name(other.id().view(), counter.id().view());
        };
        if (std::ranges::none_of(battle.all(counter_kind), is_it)) battle.add(counter);
    }
}

Overrides overrides_of(const Battle& battle) {
    Overrides overrides;
    for (const Record& record : battle.all(house_kind))
        overrides.push_back({record.id(), record[house_kind.value]});
    return overrides;
}

std::string tables_fingerprint(const Ruleset& ruleset) {
    // Cached, since a command needs it both to open the battle and to save it.
    struct Known : std::map<std::string_view, std::string> {};
    std::string& known = per_thread<Known>()[ruleset.name];
    if (!known.empty()) return known;
    std::string values;
    const auto add = [&](const Node& node) {
        if (!node.value.is_none()) values.append(node.key).append("=").append(node.value.text()).append("\n");
    };
    for (const Node& section : shipped_tables(ruleset).children) {
        if (section.holds_rules()) section.walk(add);
    }
    return known = checksum(values);
}

}  // namespace referee
