package levelwright.rulesets.classes.game;

import java.util.Locale;

/** A value that follows from one attribute, at a rate that depends on the class. */
public enum DerivedStat {
    VITALITY(Attribute.CON),
    MANA(Attribute.INT),
    STAMINA(Attribute.CON),
    DAMAGE(Attribute.STR),
    OFFENCE(Attribute.AGI),
    DEFENCE(Attribute.AGI);

    private final Attribute attribute;

    DerivedStat(Attribute attribute) {
        this.attribute = attribute;
    }

    public Attribute attribute() {
        return attribute;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
