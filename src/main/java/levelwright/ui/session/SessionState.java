package levelwright.ui.session;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The window as it was left, in the shape of its file. Unsaved work is not here; it is in the drafts. */
record SessionState(List<Tab> tabs, String active, WindowBounds placement) {
    /**
     * One tab. It has a file, or else the text of the built-in preset that it started from.
     *
     * @param baseline none or one
     * @param pins a file may lack them
     * @param change the name of a {@code ChangeMode}, or empty
     */
    record Tab(
            String id,
            String file,
            String preset,
            String view,
            String change,
            List<ComparedTab> baseline,
            List<ComparedTab> others,
            boolean sideBySide,
            List<ComparedTab> pins) {
        Tab {
            if (!id.matches("[\\w-]{1,64}")) {
                throw new IllegalArgumentException("not a tab's id");
            }
            Stream.of(file, preset, view, change).forEach(Objects::requireNonNull);
            baseline = List.copyOf(baseline);
            others = List.copyOf(others);
            pins = List.copyOf(Objects.requireNonNullElse(pins, List.of()));
        }
    }

    /** A preset to compare with: the tab or the file that it follows, if any, and its text. */
    record ComparedTab(String tab, String file, String preset) {
        ComparedTab {
            file = Objects.requireNonNullElse(file, "");
            requireNonNull(tab);
            requireNonNull(preset);
        }
    }

    SessionState {
        tabs = List.copyOf(tabs);
        requireNonNull(active);
        requireNonNull(placement);
    }
}
