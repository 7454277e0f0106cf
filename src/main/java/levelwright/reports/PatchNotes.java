package levelwright.reports;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.DifferenceFinder;
import levelwright.analysis.compare.PacingComparison;
import levelwright.analysis.compare.SettingDifference;
import levelwright.analysis.compare.SettingDifference.PresetValue;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.Markdown;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.capability.PatchNoteRules;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Table;

/** What changed from one preset to another, as Markdown for players. Our assumptions are left out. */
public final class PatchNotes {
    private static final String NOTICED = "What you will notice";

    /** Units that English puts before the number. */
    private static final Set<String> LEADING = Set.of("level", "rank", "day", "power");

    /** Units that are cut short to fit beside a slider, and that a player could not guess. */
    private static final Map<String, String> SPELT_OUT = Map.of(
            "× an even fight",
            "× an even fight's award",
            "CR over",
            "CR over the level",
            "CR under",
            "CR under the level",
            "min",
            "minutes",
            "s",
            "seconds");

    /** The 7 of B7, but not that of B$7, of LOG10( or of a sheet called T7. */
    private static final Pattern ROW_OF_CELL = Pattern.compile("\\b([A-Z]{1,3})\\d++(?![(!'])");

    private PatchNotes() {}

    public static String of(ComparedPreset before, ComparedPreset after) {
        Comparison both = new Comparison(List.of(before, after));
        Map<String, Set<String>> sections = new LinkedHashMap<>();
        BiConsumer<String, String> add =
                (heading, line) -> sections.computeIfAbsent(heading, first -> new LinkedHashSet<>())
                        .add(line);
        if (both.isOfOneRuleset()) {
            GameChanges changes = new GameChanges(before.evaluator(), after.evaluator());
            changes.earlierGame()
                    .ifPresent(
                            earlier -> figures(earlier, after.evaluator()).forEach(line -> add.accept(NOTICED, line)));
            for (List<SettingDifference> alike : filledTogether(changes.toTheGame())) {
                SettingDifference difference = alike.get(0);
                String more = alike.size() == 1
                        ? ""
                        : " The same goes for " + Numbers.count(alike.size() - 1, "more cell", "more cells")
                                + " in that column.";
                Optional<String> line = GameChanges.isWholeEntry(difference)
                        ? Optional.of(changes.newOrRemoved(difference))
                        : line(difference, after.evaluator().values());
                String heading = difference.parameter() instanceof ChangeList
                        ? "Changes"
                        : difference.parameter().info().group().title();
                line.ifPresent(text -> add.accept(heading, text + more));
            }
        } else {
            for (Table.Row row : new PacingComparison(both.presets()).table().rows()) {
                Content was = row.cells().get(0).content();
                Content now = row.cells().get(1).content();
                if (isPaced(was) && isPaced(now)) {
                    news(row.key() + "% of the way to the top now takes", now, was, Format.HOURS)
                            .ifPresent(line -> add.accept(NOTICED, line));
                }
            }
        }
        StringBuilder text = new StringBuilder("# Patch notes: " + Markdown.escape(after.name()) + "\n\nChanges since "
                + Markdown.escape(before.name()) + ".\n");
        sections.forEach((heading, lines) -> {
            text.append("\n## ").append(heading).append("\n\n");
            lines.forEach(line -> text.append("- ")
                    .append(Markdown.escape(line).replaceFirst("^(\\d*)([-+.)])", "$1\\\\$2"))
                    .append('\n'));
        });
        String nothing = both.isOfOneRuleset()
                ? "Nothing has changed for players."
                : "The rules are new, and their pace cannot be compared with the old.";
        return text + (sections.isEmpty() ? "\n" + nothing + "\n" : "");
    }

    /** A formula that was changed and filled down is one change. Every other difference stands alone. */
    private static Collection<List<SettingDifference>> filledTogether(List<SettingDifference> differences) {
        Map<Object, List<SettingDifference>> groups = new LinkedHashMap<>();
        for (SettingDifference difference : differences) {
            boolean formulas = difference.parameter() instanceof ChangeList
                    && difference.presetValues().stream()
                            .allMatch(held -> held.shown().startsWith("="));
            Object key = formulas
                    ? Stream.concat(
                                    Stream.of(difference.path()),
                                    difference.presetValues().stream().map(PresetValue::shown))
                            .map(text -> ROW_OF_CELL.matcher(text).replaceAll("$1"))
                            .toList()
                    : groups.size();
            groups.computeIfAbsent(key, first -> new ArrayList<>()).add(difference);
        }
        return groups.values();
    }

    /** The typical awards and the headline figures that differ. */
    private static List<String> figures(Evaluator before, Evaluator after) {
        List<String> lines = new ArrayList<>();
        PatchNoteRules rules = PatchNoteRules.of(after.settings().ruleset());
        Map<String, Integer> paid = rules.typicalAwards().apply(before.values());
        rules.typicalAwards().apply(after.values()).forEach((kill, xp) -> {
            int was = paid.getOrDefault(kill, xp);
            if (was != xp) {
                lines.add(kill + Numbers.fill(" now pays {} XP, was {}.", xp, was));
            }
        });
        List<Headline> earlier = new ComparedPreset("", before).headlinesBeside(after);
        after.headlines()
                .forEach(now -> Names.find(now.label(), earlier, Headline::label)
                        .filter(was -> was.measuresSameAs(now) && !was.show().equals(now.show()))
                        .flatMap(was -> news(now.announcement(), now.content(), was.content(), now.format()))
                        .ifPresent(lines::add));
        return lines;
    }

    /** A preset with no pacing has no hours, which must not be reported as "out of reach". */
    private static boolean isPaced(Content hours) {
        return !(hours instanceof Content.Empty empty) || empty.unreached();
    }

    /** Nothing for hours that were out of reach and still are. */
    private static Optional<String> news(String opening, Content now, Content was, Format format) {
        if (format != Format.HOURS) {
            return Optional.of(opening + " " + words(now, format) + ", was " + words(was, format) + ".");
        }
        boolean wasInReach = was instanceof Content.Quantity;
        if (now instanceof Content.Quantity) {
            return Optional.of(opening + " " + now.show(Format.TENTHS) + " hours, was "
                    + (wasInReach ? was.show(Format.TENTHS) : "out of reach") + ".");
        }
        return wasInReach
                ? Optional.of(opening.replace("now takes", "is now") + " out of reach, was " + was.show(Format.TENTHS)
                        + " hours.")
                : Optional.empty();
    }

    private static String words(Content content, Format format) {
        return content instanceof Content.Empty empty
                ? "not measurable" + (empty.word().isEmpty() ? "" : " (" + empty.word() + ")")
                : content.show(format);
    }

    /** Empty for display settings, which do not affect players. */
    private static Optional<String> line(SettingDifference difference, Values after) {
        PresetValue was = difference.presetValues().get(0);
        PresetValue now = difference.presetValues().get(1);
        Address address = now.address().orElseThrow();
        Parameter parameter = address.parameter();
        if (parameter.equals(ListParameter.NAME)) {
            return Optional.of(was.shown() + " is now called " + now.shown() + ".");
        }
        if (parameter.info().origin() == Origin.DISPLAY) {
            return Optional.empty();
        }
        // A cell is named by where it is now.
        String label = address instanceof Address.Keyed cell ? cell.title() : difference.label();
        if (address instanceof Address.Field field) {
            label = DifferenceFinder.title(
                            field.list(), after.entries(field.list()).get(field.index())) + ": " + difference.setting();
        }
        UnaryOperator<String> words =
                shown -> shown.isEmpty() && address instanceof Address.Keyed ? "empty" : withUnit(parameter, shown);
        return Optional.of(label + " is now " + words.apply(now.shown()) + ", was " + words.apply(was.shown()) + ".");
    }

    /** "25%", "1 level" or "rank 3". A hint in brackets, where a slider has one for a unit, is not for players. */
    private static String withUnit(Parameter parameter, String shown) {
        if (!(parameter instanceof NumberParameter number) || !shown.matches(".*\\d")) {
            return shown;
        }
        String unit = SPELT_OUT.getOrDefault(number.unit(), number.unit());
        if (number.meaning().isPresent()) {
            return number.meaningOf(number.parse(shown)).orElseThrow();
        }
        if (NumberParameter.isPlural(unit)) {
            return shown + " " + NumberParameter.singularIf(shown.matches("-?1"), unit);
        }
        boolean labelSaysIt =
                List.of(Names.fold(number.label()).split("[ :,]+")).contains(Names.fold(unit));
        if (unit.isEmpty() || unit.startsWith("(") || labelSaysIt) {
            return shown;
        }
        return LEADING.contains(unit) ? unit + " " + shown : shown + (unit.matches("[%×]") ? "" : " ") + unit;
    }
}
