#pragma once

#include <map>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/core/random.hpp"
#include "bullwark/map/map.hpp"

namespace bullwark::map {

/// A map that was read, but is not a playable level.
struct Unplayable : std::runtime_error {
    Unplayable(std::vector<std::string> foundProblems, std::vector<std::string> foundWarnings)
        : std::runtime_error(foundProblems.front()),
          problems(std::move(foundProblems)),
          warnings(std::move(foundWarnings)) {}

    std::vector<std::string> problems;
    std::vector<std::string> warnings;
};

/// Gathers what is wrong with a map while a game makes a level of it, so that an author hears all of it at
/// once.
class Inspection {
public:
    explicit Inspection(const Map& map) : map_(map), warnings_(map.warnings) {}

    void complain(std::string_view cause);
    void complain(const Object& object, std::string_view cause);

    void warn(std::string_view subject, std::string_view cause) { warnings_.add(subject, cause); }
    void warn(const Object& object, std::string_view cause);
    /// Call it after all reading. It warns of each property that nothing has asked for.
    void warnOfUnreadProperties(const Object* object);
    std::vector<std::string> getWarnings() const;
    std::vector<std::string> getProblems() const { return problems_; }

    // These read a property of an object, or of the map itself for null. A bad one is a problem, and a bad
    // class default a warning.
    float number(const Object* object, std::string_view name, float usual, Range range);
    int whole(const Object* object, std::string_view name, int usual, Range range);
    bool flag(const Object* object, std::string_view name, bool usual = false);
    Colour colour(const Object* object, std::string_view name, Colour usual);
    std::string text(const Object* object, std::string_view name);
    /// Whether the property is set and not empty.
    bool hasValue(const Object* object, std::string_view name) { return !text(object, name).empty(); }
    /// The map's hint, as one line that fits the screen.
    std::string hint();
    /// The index of its value among `choices`. The first is the usual one.
    std::size_t choice(const Object* object, std::string_view name,
                       std::span<const std::string_view> choices);

    /// Throws Unplayable if there was a complaint.
    void finish();

private:
    void refuse(const Object* object, std::string_view name, std::string_view wanted);

    const Properties& getProperties(const Object* object) const {
        return object != nullptr ? object->properties : map_.properties;
    }
    const Properties& getClassDefaults(const Object* object) const {
        return object != nullptr ? object->classDefaults : map_.classDefaults;
    }

    const Map& map_;
    std::vector<std::string> problems_;
    Warnings warnings_;
    std::map<const Object*, std::set<std::string, std::less<>>> readNames_;
};

}  // namespace bullwark::map
