// Values to and from cereal's binary format, which is little-endian here. cereal's own reader trusts its input, so this
// one checks every length against the bytes that are left, every bool, and the end. Include it only in sources.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>

#include <bit>
#include <cstring>
#include <sstream>

#include "shared/base/result.hpp"
#include "shared/game/serialize.hpp"

namespace seedstakes {

static_assert(std::endian::native == std::endian::little);

class CheckedReader : public cereal::InputArchive<CheckedReader, cereal::AllowEmptyClassElision> {
public:
    explicit CheckedReader(std::string_view bytes) : InputArchive(this), left_(bytes), unclaimed_(bytes.size()) {}

    void take(void* into, std::size_t count) {
        if (count > left_.size()) throw cereal::Exception("it is cut short");
        if (count > 0) std::memcpy(into, left_.data(), count);
        left_.remove_prefix(count);
    }

    // Every element takes a byte at least, so all the lengths together cannot pass the size of the input.
    void claim(cereal::size_type elements) {
        if (elements > std::min(unclaimed_, left_.size())) throw cereal::Exception("a length in it is too great");
        unclaimed_ -= elements;
    }

    [[nodiscard]] bool at_end() const { return left_.empty(); }

private:
    std::string_view left_;
    std::size_t unclaimed_;
};

template <typename Number>
requires std::is_arithmetic_v<Number>
void load(CheckedReader& reader, Number& number) {
    if constexpr (std::is_same_v<Number, bool>) {
        std::uint8_t byte = 0;
        reader.take(&byte, 1);
        if (byte > 1) throw cereal::Exception("a flag in it is neither true nor false");
        number = byte == 1;
    } else {
        reader.take(&number, sizeof number);
    }
}

template <typename Value>
void load(CheckedReader& reader, cereal::NameValuePair<Value>& pair) {
    reader(pair.value);
}

template <typename Size>
void load(CheckedReader& reader, cereal::SizeTag<Size>& tag) {
    reader(tag.size);
    reader.claim(tag.size);
}

template <typename Data>
void load(CheckedReader& reader, cereal::BinaryData<Data>& data) {
    reader.take(data.data, data.size);
}

template <typename Value>
[[nodiscard]] std::string to_binary(const Value& value) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(value);
    return std::move(bytes).str();
}

// The error is a clause about the input, such as "it is cut short".
template <typename Value>
[[nodiscard]] Result<Value> from_binary(std::string_view bytes) try {
    CheckedReader reader(bytes);
    Value value{};
    reader(value);
    if (!reader.at_end()) return fail("it goes on past its end");
    return value;
} catch (const cereal::Exception& error) {
    return fail("{}", error.what());
}

}  // namespace seedstakes

// cereal looks up the writer to learn how an enum or a seed is stored.
template <>
struct cereal::traits::detail::get_output_from_input<seedstakes::CheckedReader> {
    using type = cereal::BinaryOutputArchive;
};
