package levelwright.rulesets.skillcheck.parameters;

import java.util.List;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;

/** What full hands, armour and a horse take off the skill. */
public final class HandsCheckParameters {
    private static final Group HANDS = new Group(
            "Hands, armour and riding",
            "Etheria only planned these penalties. We assume that each takes a percentage off the skill.");

    private static final ChoiceParameter FREE = ChoiceParameter.of(
            HANDS.assumed("free-hands", "Free hands", "How many hands the crafter has free."),
            List.of("both", "one", "none"));
    private static final SwitchParameter ARMOURED =
            HANDS.assumed("armoured", "In armour", "The crafter wears armour.").toggle(false);
    private static final SwitchParameter MOUNTED =
            HANDS.assumed("mounted", "Mounted", "The crafter is on horseback.").toggle(false);
    private static final NumberParameter ONE_HAND = penalty("one-hand", "With one hand", 10);
    private static final NumberParameter NO_HANDS = penalty("no-hands", "With no hand free", 30);
    private static final NumberParameter ARMOUR = penalty("armour", "In armour", 10);
    private static final NumberParameter HORSE = penalty("mounted", "Mounted", 20);

    public static final List<Parameter> ALL = List.of(FREE, ARMOURED, MOUNTED, ONE_HAND, NO_HANDS, ARMOUR, HORSE);

    private HandsCheckParameters() {}

    /** In percent. */
    static int skillLost(Values values) {
        int lost = List.of(0, values.whole(ONE_HAND), values.whole(NO_HANDS)).get(FREE.index(values))
                + (values.isOn(ARMOURED) ? values.whole(ARMOUR) : 0)
                + (values.isOn(MOUNTED) ? values.whole(HORSE) : 0);
        return Math.min(100, lost);
    }

    private static NumberParameter penalty(String id, String label, int usual) {
        return HANDS.assumed(
                        id + "-penalty", label + ": skill lost", "The penalties add up, to at most all of the skill.")
                .percent(usual);
    }
}
