#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "bullwark/mode/cues.hpp"
#include "bullwark/ui/commands.hpp"
#include "bullwark/ui/widgets.hpp"

namespace bullwark {

/// Widgets with one focus, which mouse, keys and pad all move. Where it goes follows from where they stand.
class Menu {
public:
    template <class Part>
    void add(Vec2 at, Part part, std::string_view help = {}) {
        Widget& widget = widgets_.emplace_back();
        widget.at = at;
        widget.kind.emplace<Part>(std::move(part));
        widget.help = help;
    }
    void addColumn(Vec2 top, float spacing, std::vector<Button> buttons);

    /// Right and up then go to the next widget added, and left and down to the one before: for a winding
    /// trail.
    void keepInOrder() { inOrder_ = true; }
    void focusOnLast() { focus_ = widgets_.size() - 1; }
    void focusAt(Vec2 point) { focus_ = indexAt(point).value_or(focus_); }

    void update(const Commands& commands, Cues& cues);
    void draw(Canvas& canvas) const;

    const Widget& focused() const { return widgets_[focus_]; }
    std::size_t focusIndex() const { return focus_; }
    /// Whether its widgets stand in one row.
    bool isRow() const;
    bool covers(Vec2 point) const { return indexAt(point).has_value(); }

private:
    std::optional<std::size_t> indexAt(Vec2 point) const;
    void focus(std::size_t index, Cues& cues);
    void followPointer(const Pointer& pointer, Cues& cues);
    void nudge(Vec2 way, Cues& cues);
    void activate(Cues& cues);

    std::vector<Widget> widgets_;
    std::size_t focus_ = 0;
    bool inOrder_ = false;
    float focusSeconds_ = 1;
    bool pressed_ = false;  ///< The pointer went down on the focused widget, and is still down.
};

}  // namespace bullwark
