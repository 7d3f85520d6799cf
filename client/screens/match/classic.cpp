// Classic's parts of the match screen.
#include "client/screens/common/rule_card.hpp"
#include "client/screens/match/seed_cards.hpp"
#include "client/session/rule_words.hpp"
#include "client/ui/text.hpp"

namespace seedstakes {
namespace {

class RuleAid : public DrawingAid {
public:
    explicit RuleAid(const Rule& rule) : rule_(rule) {}

    [[nodiscard]] std::string instruction() const override { return "Click or drag to light any cells you like."; }

    void show(Ui& ui, Rect room, Rect& /*actions*/, bool /*playable*/) override {
        label(ui, room.cut_top(28, 16), short_title(rule_), style::large);
        draw_rules(ui, room, {&rule_, 1});
    }

private:
    Rule rule_;
};

}  // namespace

constexpr ModePanels classic_panels{
    .drawing_aid = [](App&, MatchSession& session, SeedPad&) -> std::unique_ptr<DrawingAid> {
        return std::make_unique<RuleAid>(session.match().rule);
    },
    .before_race = waiting_panel,
};

}  // namespace seedstakes
