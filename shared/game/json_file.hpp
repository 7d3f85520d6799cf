// Our JSON files through cereal: "format" and "version", a type's own fields, and "checksum" if the file is sealed.
// This header is slow to compile, so only sources include it.
#pragma once

#include <cereal/archives/json.hpp>

#include <sstream>

#include "shared/game/json_outline.hpp"
#include "shared/game/serialize.hpp"

namespace seedstakes {

// An empty checksum is left out.
template <typename Contents>
[[nodiscard]] std::string to_json(JsonFormat format, Contents contents, const std::string& checksum = {}) {
    std::ostringstream text;
    {
        using Options = cereal::JSONOutputArchive::Options;
        cereal::JSONOutputArchive archive(text, Options(1, Options::IndentChar::space, 2));
        archive(cereal::make_nvp("format", std::string(format.name)), cereal::make_nvp("version", format.version));
        serialize(archive, contents);
        if (!checksum.empty()) archive(cereal::make_nvp("checksum", checksum));
    }
    return text.str() + '\n';
}

// The checksum shows accidents and casual edits. It is no signature: anybody can work it out.
template <typename Contents>
[[nodiscard]] std::string to_sealed_json(JsonFormat format, const Contents& contents) {
    const auto outline = outline_json(to_json(format, contents), format);
    ensure(outline.has_value(), "the JSON that we write can be read");
    return to_json(format, contents, outline->checksum);
}

template <typename Contents>
[[nodiscard]] Result<Contents> from_json(const JsonOutline& outline) {
    try {
        std::istringstream text(outline.text);
        cereal::JSONInputArchive archive(text);
        Contents contents;
        serialize(archive, contents);
        return contents;
    } catch (const cereal::RapidJSONException&) {
        return fail("it is damaged or edited: a value is of the wrong kind");
    } catch (const cereal::Exception& error) {
        // cereal names a missing key as "… NVP (key) not found".
        const std::string_view cause = error.what();
        if (!cause.ends_with(") not found")) return fail("it is damaged or edited: {}", cause);
        const auto start = cause.find('(') + 1;
        return fail("it is damaged or edited: {} is missing", in_quotes(cause.substr(start, cause.find(')') - start)));
    }
}

[[nodiscard]] inline Result<> check_seal(const JsonOutline& outline) {
    if (outline.checksum == outline.stated_checksum) return {};
    return fail("it has been edited: its checksum does not match");
}

}  // namespace seedstakes
