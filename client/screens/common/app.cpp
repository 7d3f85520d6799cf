#include "client/screens/common/app.hpp"

#include "client/ui/dialog.hpp"
#include "client/ui/event_loop.hpp"
#include "shared/system/entropy.hpp"

namespace seedstakes {

App::App(Settings settings) : settings_(std::move(settings)), saved_(settings_), random_(system_random()) {}

void App::save_settings(Ui& ui) {
    if (settings_ == saved_) return;
    saved_ = settings_;
    report_storage(ui, "your settings", seedstakes::save_settings(settings_file(), settings_));
}

void App::play(Ui& ui, Sound sound) {
    if (settings_.volume == 0) return;
    last_sound_ = ui.now();
    if (!speaker_) {
        auto opened = Speaker::open();
        if (!opened) ui.notify(opened.error().message);
        speaker_ = opened ? *std::move(opened) : nullptr;
    }
    if (*speaker_) (*speaker_)->play(synthesise(sound), static_cast<float>(settings_.volume) / full_volume);
}

void App::release_idle_speaker(Seconds now) {
    constexpr Seconds patience{5};
    if (speaker_ && *speaker_ && now > last_sound_ + patience) speaker_.reset();
}

void App::warn_once(Ui& ui, std::string_view topic, std::string_view message) {
    if (reported_.emplace(topic).second) ui.warn(message);
}

void App::report_storage(Ui& ui, std::string_view what, const Result<>& stored) {
    if (!stored) warn_once(ui, what, fmt::format("{} will not be saved: {}", what, stored.error().message));
}

Result<> run_window(const std::function<void(App&, Ui&)>& start) {
    const auto opened = Window::open();
    if (!opened) return failure_of(opened);
    Window& window = **opened;

    const auto settings = load_settings(settings_file());
    App app(settings.value_or(Settings{}));
    Stage stage(window.canvas());
    start(app, stage.ui());
    if (!settings) {
        stage.ui().open(announcement("Using the default settings",
                                     as_sentence(settings.error().message) + " The file is left as it is."));
    }
    run_event_loop(window, stage, [&](const Event& event) {
        if (const auto* press = std::get_if<KeyPressed>(&event); press && press->keys.key == Key::f11) {
            app.settings().full_screen = !app.settings().full_screen;
            app.save_settings(stage.ui());
        }
        app.release_idle_speaker(stage.ui().now());
        if (window.set_full_screen(app.settings().full_screen)) stage.handle(FocusLost{});
    });
    return {};
}

}  // namespace seedstakes
