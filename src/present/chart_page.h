#pragma once

#include "present/page.h"
#include "tables/tables.h"

namespace referee {

// A chart, row, cell or prose rule by its keys, with each value's source marked, our reasons, and whom it
// cites.
Page chart_page(const Node& root, const Node& node);

// Where a node comes from, as a sentence: "Source: published in ...", or "A house value: ...".
std::string provenance(const Node& node);

}  // namespace referee
