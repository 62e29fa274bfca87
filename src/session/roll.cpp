#include "formula/dice_formula.h"
#include "present/ruling_page.h"
#include "session/job.h"

namespace referee {
namespace {

const Param<Takes::dice> dice_expression{{.name = "dice", .many = true}};

Reply roll_dice(Job& job, const Action& given) {
    const std::string text = given[dice_expression];
    const DiceFormula dice(text, DiceFormula::BareTest::counts);
    Reply reply;
    Ruling& ruling = reply.ruling;
    if (job.line.has(option::need)) {
        ruling.lines.push_back(
            {Line::Style::heading, phrase("Throw {}, for {} to {}", text, dice.least(), dice.most())});
    } else {
        Generator own(job.seed());
        SeededSupply tool(job.script_dice() != nullptr ? *job.script_dice() : own);
        TypedSupply typed(job.line.offer, tool);
        Dealer dealer(typed, &ruling.dealt);
        const Attempt<Value> total = if_dice_fit<Value>(typed, dice.roll(dealer, "roll"));
        if (!total) return {total.halt()};
        ruling.result.add("total", *total);
        ruling.lines.push_back({Line::Style::heading, phrase("{} = {}", text, total->text())});
        list_throws(ruling.dealt.dice, ruling);
    }
    reply.page = ruling_page(ruling, 0);
    return reply;
}

}  // namespace

std::vector<Command> roll_commands() {
    return {{.name = "roll",
             .summary = "plain dice: 2d6+1, 4d6dl1, d%, '10d20<=6'",
             .example = "roll 2d6+1",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .parameters = {dice_expression},
             .odds = "total",
             .takes_dice = true,
             .takes_need = true,
             .run = roll_dice}};
}

}  // namespace referee
