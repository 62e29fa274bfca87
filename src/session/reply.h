#pragma once

#include "commands/command_line.h"
#include "present/page.h"
#include "rulekit/ruling.h"
#include "session/spool.h"

namespace referee {

// What a command has to say, before it is made text or JSON.
struct Reply {
    std::optional<Halt> halt{};  // set if the command was not carried out; the other members are then ignored
    Ruling ruling{};             // at least its command and result
    int entry = 0;
    std::string_view rules{};
    Page page{};
    std::optional<std::string> verbatim{};  // in place of the page: a file, or text already rendered
    std::shared_ptr<Spool> spool{};         // more output, for which `verbatim` or `extra` has a placeholder
    Strings warnings{};
    Tree extra{};              // more keys for the JSON object
    bool is_recorded = false;  // the page says only what the history's last entry does
    std::string retype{};      // a line for the shell to put in its editor
    std::string suggested{};   // a line for the shell to play on Enter
    bool silent = false;       // print nothing more, even under --json
    // For a command that has a result to show, and yet did not succeed.
    Exit exit = Exit::done;
    std::string complaint{};

    // Makes `text` the whole output, and also the result's `text` key.
    void be_file(std::string text) { ruling.result.add_text("text", verbatim.emplace(std::move(text))); }
};

// For a page that can also be printed from a browser.
inline const Param<Takes::nothing> html_flag{
    {.name = "--html", .about = "one self-contained page, for a browser or printer"}};

inline const Param<Takes::side> viewing_side{
    {.name = "--side", .about = "show only what this side, or player, may see", .viewer = true}};

inline const Param<Takes::nothing> csv_flag{{.name = "--csv", .about = "print it as CSV, for a spreadsheet"}};

Tree error_json(Exit code, std::string_view message);
Tree reply_json(Reply reply);
// What --json, --get or plain text makes of a reply.
std::string printed(Reply reply, const CommandLine& line, const Screen& screen);

}  // namespace referee
