package levelwright.rulesets.classes.game;

import java.util.Locale;

/** What a hero spends points on. */
public enum Attribute {
    STR("Strength"),
    AGI("Agility"),
    INT("Intelligence"),
    CON("Constitution");

    private final String label;

    Attribute(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
