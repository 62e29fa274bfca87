#pragma once

#include "analysis/runs.h"
#include "session/job.h"

// The part of `simulate` that needs no script.
namespace referee {

inline const Param<Takes::text> side_tactics{
    {.name = "--tactics", .about = "SIDE=NAME gives all of a side's units those tactics", .many = true}};
inline const Param<Takes::text> lines_apart{
    {.name = "--apart", .about = "the inches between sides that have no plan"}};
inline const Param<Takes::file> game_to_save{
    {.name = "--save", .about = "keep one typical game as this battle"}};

// `fill` puts the values of --vary into an option. Where there is just one case, `page` gets the whole reply.
Tree command_case(Job& job, const Action& given, const Tabletop& start, const Runs& runs,
                  FunctionRef<std::string(std::string)> fill, Page* page);

}  // namespace referee
