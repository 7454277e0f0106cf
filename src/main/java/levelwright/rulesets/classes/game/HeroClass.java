package levelwright.rulesets.classes.game;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import levelwright.model.Rational;

/**
 * One class.
 *
 * @param build the shares in which it spends new points
 */
public record HeroClass(
        String name, Map<Derived, Rate> rates, int noise, Points start, Points build, Rational xpMultiplier) {
    public Rate rate(Derived value) {
        return requireNonNull(rates.get(value));
    }

    public HeroClass following(Points otherBuild) {
        return new HeroClass(name, rates, noise, start, otherBuild, xpMultiplier);
    }
}
