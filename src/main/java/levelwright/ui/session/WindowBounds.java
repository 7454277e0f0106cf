package levelwright.ui.session;

/** Where the window was on the screen, when it was not maximised. */
public record WindowBounds(double x, double y, double width, double height, boolean maximised) {}
