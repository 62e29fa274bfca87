#pragma once

#include "present/page.h"
#include "rulekit/ruling.h"

namespace referee {

// A ruling as it is read aloud, under its entry's number if it has one. Warnings are left to the caller.
Page ruling_page(const Ruling& ruling, int entry, const std::vector<Owed>& owed = {});
// The same with nothing owed, and no legend.
Page spoken_page(const Ruling& ruling, int entry);
Strings warnings_of(const Ruling& ruling);

// The object that --json prints.
Tree ruling_json(Ruling ruling, std::string_view rules, int entry);

}  // namespace referee
