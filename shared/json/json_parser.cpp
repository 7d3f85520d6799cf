#include "shared/json/json_parser.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace seedstakes {
namespace {

constexpr std::size_t deepest_nesting = 16;
constexpr std::size_t most_json_values = 100'000;
constexpr std::size_t most_keys_in_object = 256;  // Finding a key takes a look at each.
constexpr std::uint64_t largest_json_number = 999'999'999'999'999'999;

// The library's own builder has no limits, and keeps the last of two equal keys in silence.
class DocumentBuilder : public Json::json_sax_t {
public:
    DocumentBuilder(std::string_view text, Json& document) : text_(text), next_(&document) {}

    JsonFaults faults;

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool string(std::string& value) override { return add(value); }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_float(double /*value*/, const std::string& digits) override { return add_odd_number(digits); }
    bool number_unsigned(std::uint64_t value) override {
        return value > largest_json_number ? add_odd_number(std::to_string(value)) : add(value);
    }

    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        auto& members = open_.back()->get_ref<Json::object_t&>();
        if (members.size() == most_keys_in_object) return stop("it holds too many keys");
        members.reserve(usual_keys_in_object);
        const auto [member, is_new] = members.emplace(name, nullptr);
        if (!is_new) note(fmt::format("it has been edited: the key {} is repeated", in_quotes(name)));
        next_ = &member->second;
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return stop_at(bytes_read - 1);
    }

    bool stop_at(std::size_t offset) {
        if (offset >= text_.size()) return stop("it is cut short");
        return stop(fmt::format("line {} is not valid JSON", std::ranges::count(text_.substr(0, offset), '\n') + 1));
    }

private:
    bool add(Json value) {
        if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
        *next_ = std::move(value);
        return ++values_ <= most_json_values || stop("it holds too many values");
    }

    bool add_odd_number(std::string_view digits) {
        note(fmt::format("it is damaged or edited: {} is not a small whole number", in_quotes(digits)));
        return add(nullptr);
    }

    bool open(Json container) {
        if (open_.size() == deepest_nesting) return stop(fmt::format("it is nested over {} deep", deepest_nesting));
        if (!add(std::move(container))) return false;
        open_.push_back(next_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    void note(std::string message) {
        if (!faults.content) faults.content = Error{std::move(message)};
    }

    bool stop(std::string_view cause) {
        faults.syntax = Error{fmt::format("it is damaged: {}", cause)};
        return false;
    }

    std::string_view text_;
    Json* next_;  // Where the next value goes, unless a list is open.
    std::vector<Json*> open_;
    std::size_t values_ = 0;
};

}  // namespace

JsonFaults parse_json(std::string_view text, Json& document) {
    DocumentBuilder builder(text, document);
    // The library takes a zero byte for the end.
    if (Json::sax_parse(text, &builder) && text.find('\0') != std::string_view::npos) builder.stop_at(text.find('\0'));
    return builder.faults;
}

}  // namespace seedstakes
