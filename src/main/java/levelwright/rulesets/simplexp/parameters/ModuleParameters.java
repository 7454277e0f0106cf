package levelwright.rulesets.simplexp.parameters;

import java.util.List;
import levelwright.core.Range;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SequenceList;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Value;
import levelwright.rulesets.simplexp.game.Levels;

/** A module's creatures, and where they stand. */
public final class ModuleParameters {
    public static final Group MODULE =
            new Group("Your module's creatures", "Drop a .mod file, or a module's source folder, on the window.");

    public static final TextParameter RESREF = new TextParameter(
            MODULE.game(
                    "resref", "Blueprint", "The name of the creature's blueprint, which the toolset calls its ResRef."),
            "");
    public static final NumberParameter CR = NumberParameter.exact(
                    MODULE.game("cr", "CR", "The creature's challenge rating."),
                    "CR",
                    "1",
                    Range.of(0, 40),
                    Range.of(-1_000_000, 1_000_000),
                    "1")
            .withFractions(RatingColumns.FRACTIONS);
    public static final NumberParameter PLACED = NumberParameter.count(
            MODULE.game("placed", "Placed", "The copies that stand in areas."), "times", 0, 100, 1_000_000);
    public static final NumberParameter IN_ENCOUNTERS = NumberParameter.count(
            MODULE.game("in-encounters", "In encounters", "The encounters that can spawn it."),
            "times",
            0,
            100,
            1_000_000);
    public static final ListParameter CREATURES = new SequenceList(
            MODULE.game("creatures", "Creatures", "The module's creatures, for the Creatures view."),
            new EntrySchema(
                    "creature",
                    List.of(ListParameter.NAME, RESREF, CR, PLACED, IN_ENCOUNTERS),
                    entry -> "CR " + entry.text(CR)),
            List.of());

    public static final TextParameter AREA =
            new TextParameter(MODULE.game("area", "Area", "The area that they are in."), "Area");
    public static final NumberParameter COUNT = NumberParameter.count(
            MODULE.game("count", "Count", "The placed copies, and one for each encounter that can spawn it."),
            "times",
            1,
            100,
            1_000_000);
    public static final ListParameter PLACEMENTS = new SequenceList(
            MODULE.game(
                    "placements", "In areas", "Which creatures each area holds, for adding an area to the campaign."),
            new EntrySchema(
                    "placement",
                    List.of(ListParameter.NAME, AREA, CR, COUNT),
                    entry -> entry.text(COUNT) + " × CR " + entry.text(CR)),
            List.of());

    public static final NumberParameter LEVEL = NumberParameter.level(
            MODULE.display(
                    "creature-level", "Level for Creatures", "The level at which the Creatures view prices each kill."),
            5,
            Levels.HIGHEST);

    public static final List<Parameter> ALL = List.of(LEVEL, CREATURES, PLACEMENTS);

    private ModuleParameters() {}

    /** A game's 32-bit CR as a designer would write it: 1/3 for 0.33333334. */
    public static Value rating(float cr) {
        return RatingColumns.FRACTIONS.stream()
                .filter(fraction -> (float) fraction.toDouble() == cr)
                .<Value>map(Value.Amount::new)
                .findFirst()
                .orElseGet(() -> CR.parse(Float.toString(cr)));
    }
}
