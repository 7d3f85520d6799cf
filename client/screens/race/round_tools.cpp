#include "client/screens/race/round_tools.hpp"

#include "client/lab/screens/lab_screen.hpp"
#include "client/ui/file_picker.hpp"
#include "client/ui/widgets.hpp"
#include "shared/animation/gif.hpp"
#include "shared/base/text.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {
namespace {

std::unique_ptr<Screen> gif_picker(const RevealedRound& round) {
    const auto save = [round](Ui& ui, const std::filesystem::path& file) {
        const RoundRecord& race = round.record;
        const std::vector runs{Run(race.rule, race.seeds.first.seed), Run(race.rule, race.seeds.second.seed)};
        auto saved = save_file(file, encode_gif(runs, round.score));
        if (saved) ui.notify(fmt::format("saved {}", in_quotes(file.string())));
        return saved;
    };
    return save_file_picker(
        {.title = "Save the race as a GIF", .kinds = {{"GIF", ".gif"}}, .start = "race.gif", .act = save});
}

}  // namespace

void show_round_tools(Ui& ui, Rect row, const RevealedRound& round, bool lab_is_open) {
    row = row.centred(300, row.height);
    if (button(ui, row.column(0, 2, 8), {.label = "Save GIF", .keys = {Key::g}, .look = Look::quiet}))
        ui.open(gif_picker(round));
    if (lab_is_open &&
        button(ui, row.column(1, 2, 8), {.label = "Open in Lab", .keys = {Key::l}, .look = Look::quiet})) {
        ui.open(lab_screen(round.record.rule, round.record.seeds.first.seed, round.record.seeds.second.seed));
    }
}

}  // namespace seedstakes
