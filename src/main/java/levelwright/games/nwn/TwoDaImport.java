package levelwright.games.nwn;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.core.Rational;
import levelwright.games.ImportResult.ImportOption;
import levelwright.games.nwn.text.TwoDa;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;

/** An {@code xptable.2da} or an {@code exptable.2da}, told apart by their columns. */
final class TwoDaImport {
    private TwoDaImport() {}

    static ImportOption of(String fileName, byte[] bytes) {
        TwoDa table = TwoDa.read(bytes);
        return table.isXpTable() ? awards(fileName, table) : thresholds(fileName, table);
    }

    private static ImportOption awards(String fileName, TwoDa table) {
        List<List<BigDecimal>> rows = table.xpTable();
        int width = rows.get(0).size();
        List<String> columns =
                IntStream.range(0, width).mapToObj(cr -> "C" + cr).toList();
        Value.DataTable dataTable = dataTable(EngineParameters.XP_TABLE, columns, rows);
        List<String> warnings = new ArrayList<>(table.notes());
        if (rows.size() < Levels.HIGHEST) {
            warnings.add("The table ends at level " + rows.size() + ", so the engine's award is unknown above that");
        }
        return new ImportOption(
                "The engine's awards, " + fileName,
                List.of(fileName, "xptable"),
                List.of(
                        "Levels 1 to " + rows.size() + ", and CR 0 to " + (width - 1),
                        "It adds the views Engine awards and Engine difference, a Bioware line in Campaign, and a ready-made solve to match it",
                        "If your server has no award script, set Award rule to the engine's table"),
                values -> warnings,
                values -> values.with(EngineParameters.XP_TABLE, dataTable));
    }

    private static ImportOption thresholds(String fileName, TwoDa table) {
        List<List<BigDecimal>> rows = table.thresholds().stream()
                .map(xp -> List.of(BigDecimal.valueOf(xp)))
                .toList();
        Value.DataTable dataTable = dataTable(EngineParameters.THRESHOLDS, List.of("XP"), rows);
        int levels = dataTable.rows().size();
        int cap = Math.min(levels, Levels.HIGHEST_CAP);
        UnaryOperator<Values> change = values -> {
            Values with = values.with(EngineParameters.THRESHOLDS, dataTable);
            if (levels < 2) {
                return with;
            }
            Value source = EngineParameters.thresholds(with).isStandard()
                    ? ServerParameters.THRESHOLDS.defaultValue()
                    : new Value.Text(ServerParameters.EXPTABLE);
            return with.with(ServerParameters.LEVEL_CAP, Value.of(cap)).with(ServerParameters.THRESHOLDS, source);
        };
        List<String> warnings = new ArrayList<>(table.notes());
        if (levels > cap) {
            warnings.add("The table has " + levels + " levels, and Levelwright's highest level cap is " + cap);
        }
        String summary = levels < 2
                ? "It has one level, so only the Bioware lines follow it"
                : "Level cap: " + cap
                        + ". Pacing follows the table's XP. To keep other levels, change Level cap and XP for each level afterwards";
        Function<Values, List<String>> allWarnings = values -> Lists.concat(
                ServerParameters.scriptMisjudgesLevels(change.apply(values)).stream()
                        .toList(),
                warnings);
        return new ImportOption(
                "The level thresholds, " + fileName,
                List.of(fileName, "exptable"),
                List.of(summary),
                allWarnings,
                change);
    }

    /** An xptable.2da that also becomes the award rule. */
    static ImportOption asAwardRule(ImportOption table) {
        return new ImportOption(
                table.title(),
                table.names(),
                List.of(table.summary().get(0), "Award rule: the engine's table"),
                table.warnings(),
                values -> table.change().apply(values).with(ServerParameters.AWARD_RULE, ServerParameters.ENGINE));
    }

    private static Value.DataTable dataTable(
            DataTableParameter parameter, List<String> columns, List<List<BigDecimal>> rows) {
        List<Value.DataTable.Row> levels = new ArrayList<>();
        for (List<BigDecimal> row : rows) {
            List<Value> cells = row.stream()
                    .<Value>map(number -> new Value.Amount(Rational.of(number)))
                    .toList();
            levels.add(new Value.DataTable.Row(Integer.toString(levels.size() + 1), cells));
        }
        Value.DataTable table = new Value.DataTable(columns, levels);
        parameter.check(table);
        return table;
    }
}
