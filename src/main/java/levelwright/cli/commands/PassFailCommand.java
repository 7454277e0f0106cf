package levelwright.cli.commands;

/** A command whose result can fail, which is exit status 1. */
public interface PassFailCommand extends Runnable {
    /** Asked after it has run. */
    boolean passed();
}
