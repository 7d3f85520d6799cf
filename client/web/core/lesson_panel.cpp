#include "client/web/core/browser.hpp"
#include "client/web/core/panels.hpp"
#include "client/web/core/pictures.hpp"

namespace seedstakes::web {
namespace {

constexpr int card_count = 3;

Headline drawing_card(const ModeRules& rules) {
    std::string words = "Light cells on a small grid. They grow by themselves on a board of your own.";
    if (rules.has_sparks) words += " A preview shows how: move one cell at a time, and keep what makes it larger.";
    if (rules.trials > 0) words += fmt::format(" You may try {} seeds in private before you choose.", rules.trials);
    return {"Draw a seed", words};
}

Headline stakes_card(const ModeRules& rules) {
    if (!rules.has_chips())
        return {"Play again", "Nothing is at stake. See what worked, change a few cells, and race again."};
    if (!rules.has_sparks) {
        return {"Bet on your seed",
                "Before you see the other seed, you may bet, call or fold. Whoever ends with more chips wins."};
    }
    return {"Double when you lead",
            "The race pauses, and you may double the stakes. Your friend takes or drops. Then a spark flips one cell "
            "on each board, so a lead is never safe. Win all the chips."};
}

std::vector<Seed> sample_seeds(const ModeRules& rules) {
    Random random(7);
    const Seed first = rules.random_seed({}, random);
    return {first, rules.random_seed({}, random)};
}

class LessonPanel : public Panel {
public:
    LessonPanel(const SeatView& match, std::function<void()> done)
        : rules_(rules_of(match.settings.mode)),
          seeds_(sample_seeds(rules_)),
          playback_(match.rule, match.settings.score, seeds_),
          done_(std::move(done)) {}

    void show(Scene& scene) override {
        const std::array cards{
            drawing_card(rules_),
            Headline{"The seeds race", fmt::format("Both grow by the same rule. {}", aim_of(playback_.score()))},
            stakes_card(rules_)};
        scene.head(cards.at(card_));
        Json lines = Json::array();
        lines.push_back(line(fmt::format("{} of {}", card_ + 1, card_count)));
        scene.set("body", {{"kind", "card"}, {"pictures", pictures(scene)}, {"lines", lines}});

        if (card_ + 1 == card_count) {
            scene.offer({.label = "Back"}, [this] { turn_to(card_ - 1); });
            return scene.offer({.label = "Got it", .key = "enter", .look = look::primary}, done_);
        }
        scene.offer({.label = "Skip", .key = "escape"}, done_);
        scene.offer({.label = "Next", .key = "enter", .look = look::primary}, [this] { turn_to(card_ + 1); });
    }

private:
    void turn_to(int card) {
        card_ = card;
        playback_.seek(0);
    }

    Json pictures(Scene& scene) {
        constexpr int still_generation = spark_generations[1];
        const bool is_still = browser::prefers_reduced_motion() || (card_ + 1 == card_count && rules_.has_sparks);
        if (!is_still) {
            if (!playback_.playing()) playback_.play();
            animate(scene, playback_);
        }
        Json both = Json::array();
        if (card_ == 0) both.push_back(seed_picture(scene, seeds_.front(), colour_of(Seat::first)));
        for (std::size_t index = 0; both.size() < both_seats.size(); ++index) {
            const Colour colour = colour_of(both_seats.at(index));
            const Board still = playback_.runs()[index].steady_cells(still_generation);
            both.push_back(is_still ? still_picture(scene, still, colour)
                                    : playing_picture(scene, playback_, index, colour));
            Random random(1);
            if (const auto spark = draw_spark(still, random); spark && rules_.has_sparks && card_ + 1 == card_count)
                mark(both.back(), *spark, tone::gold, still_generation);
        }
        return both;
    }

    const ModeRules& rules_;
    std::vector<Seed> seeds_;
    Playback playback_;
    std::function<void()> done_;
    int card_ = 0;
};

}  // namespace

std::unique_ptr<Panel> lesson_panel(const SeatView& match, std::function<void()> done) {
    return std::make_unique<LessonPanel>(match, std::move(done));
}

}  // namespace seedstakes::web
