package levelwright.ui.state;

/** What is on show is a rough result: how far its study has come, from 0 to 1, and whether the designer stopped it. */
public record Refinement(double done, boolean stopped) {}
