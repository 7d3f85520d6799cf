#include "shared/game/transcript.hpp"

#include <fmt/chrono.h>

#include <charconv>

#include "shared/game/json_file.hpp"

namespace seedstakes {
namespace {

constexpr JsonFormat transcript_format{"Seedstakes match", 1};

std::string to_iso_8601(std::chrono::sys_seconds time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(static_cast<std::time_t>(time.time_since_epoch().count())));
}

std::chrono::sys_seconds from_iso_8601(std::string_view text) {
    const auto number = [&](std::size_t start, std::size_t length) {
        const std::string_view digits = text.substr(std::min(start, text.size()), length);
        int value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value;
    };
    const std::chrono::sys_days midnight = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    const auto time = midnight + std::chrono::seconds(3600 * number(11, 2) + 60 * number(14, 2) + number(17, 2));
    if (to_iso_8601(time) != text)
        throw cereal::Exception(in_quotes(text) + " is not a date like 2030-01-31T18:00:00Z");
    return time;
}

}  // namespace

template <typename Archive>
void serialize(Archive& archive, Transcript& value) {
    std::string date = to_iso_8601(value.date);
    archive(CEREAL_NVP(date), SEEDSTAKES_FIELD(names), SEEDSTAKES_FIELD(own_seat), SEEDSTAKES_FIELD(settings),
            SEEDSTAKES_FIELD(outcome), cereal::make_nvp("rounds", value.races));
    if constexpr (Archive::is_loading::value) value.date = from_iso_8601(date);
}

std::string write_transcript(const Transcript& transcript) {
    return to_sealed_json(transcript_format, transcript);
}

Result<Transcript> read_transcript(std::string_view bytes, Scrutiny scrutiny) {
    if (bytes.size() > largest_transcript) {
        return fail("it is larger than the limit of {}", counted(largest_transcript, "byte"));
    }
    const auto outline = outline_json(bytes, transcript_format);
    if (!outline) return failure_of(outline);
    auto transcript = from_json<Transcript>(*outline);
    if (!transcript) return transcript;
    // The audit comes first because it can say what was changed.
    if (const auto sound = audit(*transcript, scrutiny); !sound) {
        return fail("it has been edited: {}", sound.error().message);
    }
    if (const auto sealed = check_seal(*outline); !sealed) return failure_of(sealed);
    return transcript;
}

}  // namespace seedstakes
