package levelwright.ui.state;

/** Where the window was on the screen, when it was not maximised. */
public record Placement(double x, double y, double width, double height, boolean maximised) {}
