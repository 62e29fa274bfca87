#pragma once

#include "present/page.h"
#include "scenario/view.h"

// What a referee looks at between rulings.
namespace referee {

// The whole roster on one screen, with as much of each unit as there is room for.
Page short_page(const View& view, std::int64_t owed, const Screen& screen);
// The units still to act, by side.
Page waiting_page(const View& view);

}  // namespace referee
