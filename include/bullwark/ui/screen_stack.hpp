#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "bullwark/ui/screen.hpp"

namespace bullwark {

/// The open screens. One that is closed lives on until it has faded, so a screen may safely close itself.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen);
    void pop();
    void replaceAll(std::unique_ptr<Screen> screen);

    /// Runs the top screen, and the transitions.
    void update(const Commands& commands);
    /// Ends all transitions at once.
    void settle();
    void draw(Canvas& canvas, const ViewOptions& options) const;

    const Screen& top() const { return *open_.back().screen; }
    bool inMenu() const { return !top().traits().hostsPlayer; }
    bool hostsPlayer() const { return open_.front().screen->traits().hostsPlayer; }
    bool holdsWorld() const;
    std::string_view music() const;

private:
    struct Entry {
        std::unique_ptr<Screen> screen;
        float shown = 0;
    };

    void fade(float amount);

    std::vector<Entry> open_;
    std::vector<Entry> closing_;
    std::string_view veil_;
    float veilShown_ = 0;
};

}  // namespace bullwark
