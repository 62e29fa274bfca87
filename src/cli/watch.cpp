#include <thread>

#include "cli/lookout.h"
#include "platform/terminal.h"
#include "scenario/secrecy.h"
#include "session/screens.h"

namespace referee {
namespace {

const Param<Takes::nothing> for_umpire{{.name = "--umpire", .about = "show the secrets too"}};
const Param<Takes::file> html_file{{.name = "--html", .about = "keep this page up to date, for a browser"}};

// The side that is watching. If a later battle has no such side, it is everyone.
SideId watcher_in(const Battle& battle, SideId chosen) {
    return chosen.empty() || contains(battle.sides(), chosen) ? chosen : onlooker;
}

// Nothing if the battle cannot be opened. The reason is not shown, since it may quote a secret.
std::optional<Page> page_now(const Session& session, const CommandLine& line, SideId chosen,
                             const Screen& screen) {
    Transaction transaction{session, Generator(0)};
    Job job(transaction, line);
    try {
        return watchers_screen(job, watcher_in(job.tabletop().battle(), chosen), screen);
    } catch (const Error&) {
        return std::nullopt;
    }
}

// By a rename, since a browser that finds no page, or half of one, stops loading it again.
void write_html(Disk& disk, const std::string& path, Page page) {
    page.blocks.emplace_front(Break{Break::Sheet::wall});
    const std::string draft = path + ".tmp";
    disk.write(disk.create(draft, path), 0, as_html(page));
    disk.rename(draft, path);
}

void check_may_write(const Disk& disk, const std::string& path, bool force) {
    constexpr std::size_t longest = 100'000;
    if (!fold(path).ends_with(".html") && !fold(path).ends_with(".htm"))
        bad_input("'{}' must be a page, whose name ends in .html", path);
    if (!force && disk.is_ordinary_file(path) &&
        disk.read(path, longest).find(R"(<main class="wall">)") == std::string::npos)
        bad_input("there is already a file {}; give another name, or add --force to replace it", path);
}

void keep_watch(Program& program, const CommandLine& line, SideId chosen, const std::string& html) {
    constexpr std::chrono::milliseconds interval{80};
    Disk& disk = program.session().environment().disk;
    const InterruptGuard guard;
    std::optional<FullScreen> window;
    if (html.empty() && !program.on_screen) window.emplace();
    Lookout lookout(program, line);
    Page last;
    bool has_written = false;
    for (bool is_stale = false; !InterruptGuard::flag(); std::this_thread::sleep_for(interval)) {
        if (!lookout.sees_change() && !is_stale) continue;
        Screen screen = html.empty() ? program.console().screen : Screen{.unicode = true};
        --screen.width;      // some terminals wrap a full line
        screen.height -= 2;  // for a word about a damaged file, and for the cursor
        const std::optional<Page> now = page_now(program.session(), line, chosen, screen);
        Page page = last = now.value_or(last);
        if (!now) page.add(Paragraph{"Waiting: the battle cannot be opened just now.", Tone::warn});
        try {
            if (!html.empty()) write_html(disk, html, page);
            if (const auto error = html.empty() ? FullScreen::show(as_text(page, screen)) : std::error_code{})
                fail(Exit::storage, "the screen cannot be written: {}", error.message());
            if (!std::exchange(has_written, true) && !html.empty())
                program.console().complain(
                    "", fmt::format("Open {} in a browser. Ctrl-C stops.", disk.whole_path(html)),
                    Tone::plain);
            is_stale = false;
        } catch (const std::system_error& failure) {
            if (!has_written) fail(Exit::storage, "cannot write {}: {}", html, failure.code().message());
            is_stale = true;  // a browser may have had it open for a moment
        }
    }
}

}  // namespace

Command watch_command(Program& program) {
    return {.name = "watch",
            .summary = "the players' screen, for a second window or a projector",
            .example = "watch",
            .topic = Topic::roster,
            .effect = Effect::query,
            .scope = Scope::alone,
            .parameters = {viewing_side, for_umpire, html_file},
            .gives_way = true,
            .run = [&program](Job& job, const Action& given) {
                if (given[for_umpire] && given.has(viewing_side))
                    bad_input("choose one of --side and --umpire");
                const SideId chosen =
                    given.has(viewing_side) || given[for_umpire] ? given[viewing_side] : onlooker;
                const std::string html = given.has(html_file) ? given[html_file] : "";
                if (html.empty() &&
                    (!program.console().redraws || job.line.has(option::json) || job.line.has(option::get))) {
                    Screen screen = job.environment().screen;
                    screen.height -= 2;
                    Reply reply{.rules = job.tabletop().ruleset().name,
                                .page = watchers_screen(job, chosen, screen)};
                    reply.ruling.result.add_text("text", as_text(reply.page, {.unicode = true}));
                    return reply;
                }
                if (!html.empty()) check_may_write(job.environment().disk, html, given.force);
                job.transaction.saved.reset();
                keep_watch(program, job.line, chosen, html);
                return Reply{.silent = true};
            }};
}

}  // namespace referee
