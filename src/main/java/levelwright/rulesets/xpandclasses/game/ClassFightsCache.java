package levelwright.rulesets.xpandclasses.game;

import java.util.LinkedHashMap;
import java.util.Map;
import levelwright.core.Rational;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.HitsTables;

/**
 * Keeps the fights of the classes that were last used. Most sliders change no fight, or those of one class only, so a
 * drag or a solve need not work them all out again.
 */
public final class ClassFightsCache {
    private static final int MAX_KEPT = 128;

    private record Key(FightRules rules, HeroClass heroClass) {}

    private final HitsTables hitsTables = new HitsTables();
    private final Map<Key, ClassFights> recent = new LinkedHashMap<>(MAX_KEPT, 1, true);

    public synchronized ClassFights of(FightRules rules, HeroClass heroClass) {
        // The name, the noise and the XP needed have no part in a fight.
        HeroClass fighter = new HeroClass(
                "", heroClass.rates(), 0, heroClass.start(), heroClass.build(), Rational.ONE, heroClass.castsSpells());
        ClassFights fights =
                recent.computeIfAbsent(new Key(rules, fighter), key -> new ClassFights(rules, fighter, hitsTables));
        if (recent.size() > MAX_KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return fights;
    }
}
