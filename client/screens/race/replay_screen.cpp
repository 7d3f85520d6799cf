#include "client/screens/race/replay_screen.hpp"

#include "client/screens/common/page.hpp"
#include "client/screens/race/race_panel.hpp"
#include "client/session/rule_words.hpp"

namespace seedstakes {
namespace {

class ReplayScreen : public Screen {
public:
    ReplayScreen(App& app, RevealedRound round)
        : title_(fmt::format("Replay  ·  {}  ·  {}", short_title(round.record.rule), goal_of(round.score))),
          race_(app, std::move(round)) {}

    void show(Ui& ui) override {
        if (race_.show(ui, page(ui, title_, *this), {.label = "Done"}, true)) close();
    }

private:
    std::string title_;
    RacePanel race_;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(App& app, RevealedRound round) {
    return std::make_unique<ReplayScreen>(app, std::move(round));
}

}  // namespace seedstakes
