package levelwright.parameter;

/** A titled section of the settings panel, with a line that holds for all of it (or none). */
public record Group(String title, String note) {
    /** For what the program remembers about an entry. It is saved, but no panel, comparison or report shows it. */
    public static final Group INTERNAL = new Group("", "Kept by the program.");

    public ParameterInfo game(String id, String label, String help) {
        return new ParameterInfo(id, label, this, Origin.GAME, help);
    }

    public ParameterInfo assumed(String id, String label, String help) {
        return new ParameterInfo(id, label, this, Origin.ASSUMED, help);
    }

    public ParameterInfo own(String id, String label, String help) {
        return new ParameterInfo(id, label, this, Origin.OWN, help);
    }

    public ParameterInfo display(String id, String label, String help) {
        return new ParameterInfo(id, label, this, Origin.DISPLAY, help);
    }
}
