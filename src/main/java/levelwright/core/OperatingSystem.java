package levelwright.core;

/** The system that the program runs on, for the few places where it must behave differently. */
public enum OperatingSystem {
    WINDOWS,
    MACOS,
    /** Any other system counts as Linux too. */
    LINUX;

    public static final OperatingSystem CURRENT = current();

    private static OperatingSystem current() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }
}
