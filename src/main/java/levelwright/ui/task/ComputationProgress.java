package levelwright.ui.task;

/** What is on show is a rough result: how far its study has come, from 0 to 1, and whether the designer stopped it. */
public record ComputationProgress(double done, boolean stopped) {}
