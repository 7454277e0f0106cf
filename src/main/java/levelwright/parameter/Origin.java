package levelwright.parameter;

/** Where a parameter's default comes from. Designers must be able to tell a game's own number from our guess. */
public enum Origin {
    GAME("The game's own"),
    ASSUMED("Our assumption"),
    OWN("Your own"),
    DISPLAY("Chooses what is shown");

    private final String label;

    Origin(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
