package levelwright.rulesets.classes.game;

import java.util.function.ToIntFunction;

/** A whole number for each attribute: scores, bonuses, or a build's shares. */
public record AttributePoints(int strength, int agility, int intelligence, int constitution) {
    public static AttributePoints of(ToIntFunction<Attribute> each) {
        return new AttributePoints(
                each.applyAsInt(Attribute.STR),
                each.applyAsInt(Attribute.AGI),
                each.applyAsInt(Attribute.INT),
                each.applyAsInt(Attribute.CON));
    }

    public int get(Attribute attribute) {
        return switch (attribute) {
            case STR -> strength;
            case AGI -> agility;
            case INT -> intelligence;
            case CON -> constitution;
        };
    }

    public int sum() {
        return strength + agility + intelligence + constitution;
    }

    public AttributePoints plus(AttributePoints other) {
        return of(attribute -> get(attribute) + other.get(attribute));
    }

    /**
     * Spends whole points by these shares, each on the attribute that is furthest behind (Sainte-Laguë's method).
     * Rounding the totals instead could take a point back at the next level.
     */
    public AttributePoints spend(int points) {
        int[] shares = {strength, agility, intelligence, constitution};
        int[] spent = new int[shares.length];
        for (int point = 0; point < points; point++) {
            int next = 0;
            for (int i = 1; i < shares.length; i++) {
                if (shares[i] * (2L * spent[next] + 1) > shares[next] * (2L * spent[i] + 1)) {
                    next = i;
                }
            }
            spent[next]++;
        }
        return new AttributePoints(spent[0], spent[1], spent[2], spent[3]);
    }
}
