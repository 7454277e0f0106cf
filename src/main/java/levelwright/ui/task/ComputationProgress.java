package levelwright.ui.task;

/** The state of a rough result: its progress from 0 to 1, and whether the designer stopped the computation. */
public record ComputationProgress(double done, boolean stopped) {}
