#include "client/storage/settings.hpp"

#include "client/storage/serialize.hpp"
#include "client/storage/stored_files.hpp"
#include "shared/game/json_file.hpp"
#include "shared/game/validation.hpp"
#include "shared/system/environment.hpp"

namespace seedstakes {

SEEDSTAKES_FIELDS(Settings, SEEDSTAKES_FIELD(names), SEEDSTAKES_FIELD(volume), SEEDSTAKES_FIELD(full_screen),
                  SEEDSTAKES_FIELD(reduced_motion), SEEDSTAKES_FIELD(true_cells), SEEDSTAKES_FIELD(lesson_seen),
                  SEEDSTAKES_FIELD(match), SEEDSTAKES_FIELD(bot_level))

namespace {

constexpr JsonFormat settings_format{"Seedstakes settings", 1};
constexpr std::size_t largest_settings = std::size_t{64} * 1024;

Result<> check_values(const Settings& settings) {
    if (settings.volume < 0 || settings.volume > full_volume) {
        return fail("the volume must be from 0 to {}, not {}", full_volume, settings.volume);
    }
    for (const Seat seat : both_seats) {
        if (const auto name = valid_name(settings.names[seat]); !name) return failure_of(name);
    }
    return validate(settings.match);
}

Result<Settings> parse_settings(std::string_view bytes) {
    const auto outline = outline_json(bytes, settings_format);
    if (!outline) return failure_of(outline);
    auto settings = from_json<Settings>(*outline);
    if (!settings) return settings;
    if (const auto valid = check_values(*settings); !valid)
        return fail("it has been edited: {}", valid.error().message);
    // Saving would drop whatever else the file holds.
    if (outline->values != outline_json(to_json(settings_format, *settings), settings_format)->values) {
        return fail("it has been edited: it holds a key that is repeated or unknown");
    }
    return settings;
}

}  // namespace

std::filesystem::path settings_file() {
    return config_folder() / "settings.json";
}

Result<Settings> load_settings(const std::filesystem::path& file) {
    if (std::error_code error; !std::filesystem::exists(file, error) && !error) return Settings{};
    return load_file(file, largest_settings, parse_settings);
}

Result<> save_settings(const std::filesystem::path& file, const Settings& settings) {
    return check_values(settings).and_then([&] { return load_settings(file); }).and_then([&](const Settings&) {
        return save_with_folder(file, to_json(settings_format, settings));
    });
}

}  // namespace seedstakes
