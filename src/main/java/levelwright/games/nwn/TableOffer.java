package levelwright.games.nwn;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.games.nwn.text.TwoDa;
import levelwright.model.BadInputException;
import levelwright.model.Findings;
import levelwright.model.GridParameter;
import levelwright.model.Value;
import levelwright.rulesets.simplexp.EngineParameters;
import levelwright.rulesets.simplexp.game.Levels;

/** An {@code xptable.2da} or an {@code exptable.2da}, told apart by their columns. */
final class TableOffer {
    private TableOffer() {}

    static Findings.Offer of(String fileName, byte[] bytes) {
        TwoDa table = TwoDa.read(bytes);
        return switch (table.kind()) {
            case XP_TABLE -> awards(fileName, table);
            case THRESHOLDS -> thresholds(fileName, table);
            case OTHER -> throw new BadInputException(table.description());
        };
    }

    private static Findings.Offer awards(String fileName, TwoDa table) {
        List<List<BigDecimal>> rows = table.xpTable();
        int width = rows.get(0).size();
        Value.Block block = block(
                EngineParameters.XP_TABLE,
                IntStream.range(0, width).mapToObj(cr -> "C" + cr).toList(),
                rows.stream()
                        .map(row -> row.stream().map(BigDecimal::toString).toList())
                        .toList());
        List<String> warnings = new ArrayList<>(table.notes());
        if (rows.size() < Levels.HIGHEST) {
            warnings.add("The table ends at level " + rows.size() + ", so the engine's award is unknown above that");
        }
        return new Findings.Offer(
                "The engine's awards, " + fileName,
                List.of(fileName, "xptable"),
                List.of(
                        "Levels 1 to " + rows.size() + ", and CR 0 to " + (width - 1),
                        "It adds the views Engine awards and Engine difference, a Bioware line in Campaign, and a ready-made solve to match it"),
                warnings,
                values -> values.with(EngineParameters.XP_TABLE, block));
    }

    private static Findings.Offer thresholds(String fileName, TwoDa table) {
        Value.Block block = block(
                EngineParameters.THRESHOLDS,
                List.of("XP"),
                table.thresholds().stream().map(xp -> List.of(xp.toString())).toList());
        return new Findings.Offer(
                "The level thresholds, " + fileName,
                List.of(fileName, "exptable"),
                List.of("Levels 1 to " + block.rows().size() + ", for the Bioware lines"),
                Stream.concat(table.notes().stream(), EngineParameters.disagreement(block).stream())
                        .toList(),
                values -> values.with(EngineParameters.THRESHOLDS, block));
    }

    private static Value.Block block(GridParameter parameter, List<String> columns, List<List<String>> rows) {
        return parameter.of(IntStream.rangeClosed(0, rows.size())
                .mapToObj(level -> Stream.concat(
                                Stream.of(Integer.toString(level)),
                                (level == 0 ? columns : rows.get(level - 1)).stream())
                        .toList())
                .toList());
    }
}
