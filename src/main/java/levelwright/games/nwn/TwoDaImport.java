package levelwright.games.nwn;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.games.ImportResult;
import levelwright.games.nwn.text.TwoDa;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.Value;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.parameters.EngineParameters;

/** An {@code xptable.2da} or an {@code exptable.2da}, told apart by their columns. */
final class TwoDaImport {
    private TwoDaImport() {}

    static ImportResult.ImportOption of(String fileName, byte[] bytes) {
        TwoDa table = TwoDa.read(bytes);
        return switch (table.kind()) {
            case XP_TABLE -> awards(fileName, table);
            case THRESHOLDS -> thresholds(fileName, table);
            case OTHER -> throw new BadInputException(table.description());
        };
    }

    private static ImportResult.ImportOption awards(String fileName, TwoDa table) {
        List<List<BigDecimal>> rows = table.xpTable();
        int width = rows.get(0).size();
        Value.DataTable dataTable = dataTable(
                EngineParameters.XP_TABLE,
                IntStream.range(0, width).mapToObj(cr -> "C" + cr).toList(),
                rows.stream()
                        .map(row -> row.stream().map(BigDecimal::toString).toList())
                        .toList());
        List<String> warnings = new ArrayList<>(table.notes());
        if (rows.size() < Levels.HIGHEST) {
            warnings.add("The table ends at level " + rows.size() + ", so the engine's award is unknown above that");
        }
        return new ImportResult.ImportOption(
                "The engine's awards, " + fileName,
                List.of(fileName, "xptable"),
                List.of(
                        "Levels 1 to " + rows.size() + ", and CR 0 to " + (width - 1),
                        "It adds the views Engine awards and Engine difference, a Bioware line in Campaign, and a ready-made solve to match it"),
                warnings,
                values -> values.with(EngineParameters.XP_TABLE, dataTable));
    }

    private static ImportResult.ImportOption thresholds(String fileName, TwoDa table) {
        Value.DataTable dataTable = dataTable(
                EngineParameters.THRESHOLDS,
                List.of("XP"),
                table.thresholds().stream().map(xp -> List.of(xp.toString())).toList());
        return new ImportResult.ImportOption(
                "The level thresholds, " + fileName,
                List.of(fileName, "exptable"),
                List.of("Levels 1 to " + dataTable.rows().size() + ", for the Bioware lines"),
                Stream.concat(table.notes().stream(), EngineParameters.disagreement(dataTable).stream())
                        .toList(),
                values -> values.with(EngineParameters.THRESHOLDS, dataTable));
    }

    private static Value.DataTable dataTable(
            DataTableParameter parameter, List<String> columns, List<List<String>> rows) {
        return parameter.of(IntStream.rangeClosed(0, rows.size())
                .mapToObj(level -> Stream.concat(
                                Stream.of(Integer.toString(level)),
                                (level == 0 ? columns : rows.get(level - 1)).stream())
                        .toList())
                .toList());
    }
}
