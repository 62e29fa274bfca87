#pragma once

#include "scenario/scenario.h"
#include "store/journal.h"

// The battle file: a scenario's shape, between a format version and an [end] table. Without that table the
// file was cut short. With it, a checksum that no longer fits shows a hand edit.
namespace referee {

struct BattleFile {
    Tabletop tabletop;
    Link head;
    int last_entry = 0;
    std::string tables{};  // the fingerprint of the shipped tables that it was last played with
    bool edited = false;
    std::string trail{};  // see lineage.h
    Strings comments{};   // the user's own
};

// A battle file from a later release, which must be neither read nor recovered over.
class NewerFormat : public Error {
public:
    explicit NewerFormat(const std::string& message) : Error(Exit::storage, message) {}
};

bool is_battle_file(const Tree& file);

// Nothing if there are problems. `bytes` are as they were on disk.
std::optional<BattleFile> read_battle_file(std::string_view bytes, Symbol name, Rulesets rulesets,
                                           Problems& problems);

// The comments go at the top.
std::string write_battle_file(const Tabletop& tabletop, const Link& head, int last_entry,
                              std::string_view trail = {}, const Strings& comments = {});

// Why the file of this battle would not open; empty if it would. It is read back by the code that opens it,
// but for the records that are as they were in `opened`, which that code has passed already.
std::string fault_in_saving(const Tabletop& tabletop, const Battle* opened);

// Whether two files, either of which may be damaged, name other rules, another title or other dice.
bool are_different_battles(std::string_view one, std::string_view other);

// The journal record that a damaged file still names, if it does.
Link surviving_link(std::string_view bytes);

}  // namespace referee
