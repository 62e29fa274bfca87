#pragma once

#include <deque>

#include "commander/judgement.h"
#include "commander/setup.h"

namespace referee {

// A unit on the map.
struct Marker {
    const Unit* unit;
    const Setup::Posting* posting;
    Point at;
    Generator luck;
    const Tactics* tactics = nullptr;
    std::optional<Appraiser::Profile> profile{};  // forgotten whenever the unit changes
    bool is_present = false;  // on the table, and not out of the battle; a general does not count
    bool has_entered = false;
    bool is_broken = false;
    bool is_a_target = false;  // present, in sight of every side, and neither a neutral nor a passenger
    int figures = 0;
    std::pair<int, Phase> shaken_in{};  // the turn and phase in which its state last worsened
    const Marker* opponent = nullptr;   // in its last charge, given or taken
    int turns_waited = 0;
    // The last turns on which it was fired on, waited and moved.
    int fired_on = 0;
    int waited_on = 0;
    int moved_on = 0;
    std::uint64_t rank = 0;  // in this phase's order of play

    [[nodiscard]] UnitId id() const { return id_of(*unit); }
    [[nodiscard]] SideId side() const { return (*unit)[any_unit.side]; }
    [[nodiscard]] const Plan& plan() const { return posting->plan; }
};

// Where units went and men fell, for a picture.
struct Trail {
    struct Step {
        SideId side;
        Point from;
        Point to;
    };
    std::vector<Step> moves;
    std::vector<Step> falls;
};

// The map in one game.
class Battlefield {
public:
    Battlefield(const Setup& setup, Tabletop& tabletop, Appraiser& appraiser, std::uint64_t seed,
                Trail* trail);

    [[nodiscard]] std::deque<Marker>& markers() { return markers_; }
    [[nodiscard]] Marker* find(UnitId id) const;

    [[nodiscard]] bool is_off_the_edge(const Marker& marker) const;
    // The place with cover, or with rough ground, that holds a point; null if there is none.
    [[nodiscard]] const Record* place_with(Slot feature, Point point) const;
    const Appraiser::Profile& profile_of(Marker& marker);

    // The nearest enemies that its side can see, and any that its plan makes for.
    std::vector<Sighting> sightings_for(const Marker& marker);
    // Its friends within `inches` of a point that are fit to join a charge, the nearest first.
    [[nodiscard]] std::vector<UnitId> supports_of(const Marker& marker, Point near, double inches,
                                                  bool attacking) const;
    // The middle of the units that it leads; nothing if it leads none.
    [[nodiscard]] std::optional<Point> middle_of_command(const Marker& leader) const;

    // Passengers go too.
    void put(Marker& marker, Point at);
    // Follows changes to the battle. Returns the units whose state has worsened.
    std::vector<Marker*> follow(std::span<const Change> changes);

private:
    Marker& add(const Unit& unit);
    void look_at(Marker& marker) const;

    const Setup& setup_;
    const Battle& battle_;
    const Rules& rules_;
    Appraiser& appraiser_;
    std::uint64_t seed_;
    Trail* trail_;
    std::deque<Marker> markers_;
    std::unordered_map<UnitId, Marker*, SymbolHash> by_id_;
    std::vector<UnitId> leaders_;
    bool has_passengers_ = false;
};

// A number from -1 to 1.
double wobble(Generator& luck);

}  // namespace referee
