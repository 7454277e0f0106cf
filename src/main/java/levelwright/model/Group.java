package levelwright.model;

/** A titled section of the settings panel, with a line that holds for all of it (or none). */
public record Group(String title, String note) {
    public About game(String id, String label, String help) {
        return new About(id, label, this, Origin.GAME, help);
    }

    public About assumed(String id, String label, String help) {
        return new About(id, label, this, Origin.ASSUMED, help);
    }

    public About own(String id, String label, String help) {
        return new About(id, label, this, Origin.OWN, help);
    }

    public About display(String id, String label, String help) {
        return new About(id, label, this, Origin.DISPLAY, help);
    }
}
