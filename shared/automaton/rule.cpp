#include "shared/automaton/rule.hpp"

#include "shared/base/result.hpp"

namespace seedstakes {
namespace {

ClassSet classes_that_live(const Rule& rule, Neighbourhood centre) {
    ClassSet living;
    for (int index = 0; index < hensel_class_count; ++index) {
        living[index] = rule.next(hensel_classes()[index].example | centre);
    }
    return living;
}

CountSet counts_among(ClassSet classes) {
    CountSet counts;
    for (int index = 0; index < hensel_class_count; ++index) {
        if (classes[index]) counts.set(hensel_classes()[index].neighbours);
    }
    return counts;
}

}  // namespace

Rule::Rule(ClassSet births, ClassSet survivals) {
    for (Neighbourhood cells = 0; cells < neighbourhood_count; ++cells) {
        table_[cells] = ((cells & centre_bit) != 0 ? survivals : births)[hensel_class_of(cells)];
    }
}

Rule Rule::lifelike(LifelikeCounts counts) {
    return {classes_with(counts.births), classes_with(counts.survivals)};
}

Rule Rule::totalistic(int code) {
    ensure(code >= 0 && code < totalistic_code_count, "a totalistic code has ten bits");
    return lifelike({.births = CountSet(code), .survivals = CountSet(code >> 1)});
}

ClassSet Rule::births() const {
    return classes_that_live(*this, 0);
}

ClassSet Rule::survivals() const {
    return classes_that_live(*this, centre_bit);
}

std::optional<LifelikeCounts> Rule::lifelike_counts() const {
    const LifelikeCounts counts{.births = counts_among(births()), .survivals = counts_among(survivals())};
    if (classes_with(counts.births) != births() || classes_with(counts.survivals) != survivals()) return std::nullopt;
    return counts;
}

std::optional<int> Rule::totalistic_code() const {
    const auto counts = lifelike_counts();
    if (!counts) return std::nullopt;
    const auto code = static_cast<int>(counts->births.to_ulong() | counts->survivals.to_ulong() << 1);
    if (CountSet(code) != counts->births || CountSet(code >> 1) != counts->survivals) return std::nullopt;
    return code;
}

bool Rule::background(long long generation) const {
    if (generation == 0 || !fills_empty_space()) return false;
    return next(neighbourhood_count - 1) || generation % 2 == 1;
}

ClassSet classes_with(CountSet counts) {
    ClassSet classes;
    for (int index = 0; index < hensel_class_count; ++index) {
        classes[index] = counts[hensel_classes()[index].neighbours];
    }
    return classes;
}

Rule default_rule() {
    return Rule::totalistic(175);
}

Rule conways_life() {
    return Rule::lifelike({.births = 1 << 3, .survivals = 1 << 2 | 1 << 3});
}

}  // namespace seedstakes
