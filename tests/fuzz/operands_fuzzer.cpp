#include "commands/play.h"
#include "fuzzing.h"
#include "text/encoding.h"
#include "text/words.h"

// A scenario's name, then command lines. Each is played as a quick ruling and on the battle.
void referee::fuzzing::try_input(std::string_view bytes) {
    static const Catalogue catalogue(all_rulesets());
    const std::string text = decode(bytes);
    Tabletop tabletop = shipped_table(text);
    Generator stream(1);
    SeededSupply supply(stream);
    const Strings lines = split(text, '\n');
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const Strings words = split_words(lines[i]);
        require(split_words(quote_words(words)) == words, "quoted words read back");
        accepted([&] {
            const CommandLine line = catalogue.read(words);
            if (line.words.empty()) return;
            ParsedCommand parsed = catalogue.under(tabletop.game()).parse(line);
            accepted([&] { static_cast<void>(carry_out(tabletop, parsed, supply, &stream)); });
            if (parsed.command->effect != Effect::ruling) return;
            Tabletop scratch(tabletop.game());
            parsed.quick = true;
            static_cast<void>(carry_out(scratch, parsed, supply, nullptr));
        });
    }
    require(can_be_saved_and_opened(tabletop), "whatever was played can be saved and opened");
}
