package levelwright.rulesets.classes.game;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import levelwright.core.Rational;

/**
 * One class.
 *
 * @param build the shares in which it spends new points
 */
public record HeroClass(
        String name,
        Map<DerivedStat, LinearRate> rates,
        int noise,
        AttributePoints start,
        AttributePoints build,
        Rational xpMultiplier,
        boolean castsSpells) {
    public LinearRate rate(DerivedStat value) {
        return requireNonNull(rates.get(value));
    }

    public HeroClass following(AttributePoints otherBuild) {
        return new HeroClass(name, rates, noise, start, otherBuild, xpMultiplier, castsSpells);
    }
}
