package levelwright.cli;

/** A command whose result can fail, which is exit status 1. */
interface Judging extends Runnable {
    /** Asked after it has run. */
    boolean passed();
}
