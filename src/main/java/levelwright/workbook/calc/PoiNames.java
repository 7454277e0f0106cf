package levelwright.workbook.calc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.Names;
import levelwright.workbook.CellArea;
import levelwright.workbook.FormulaText;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.formula.EvaluationName;
import org.apache.poi.ss.formula.FormulaParser;
import org.apache.poi.ss.formula.FormulaParsingWorkbook;
import org.apache.poi.ss.formula.FormulaType;
import org.apache.poi.ss.formula.SheetIdentifier;
import org.apache.poi.ss.formula.ptg.Area3DPxg;
import org.apache.poi.ss.formula.ptg.NamePtg;
import org.apache.poi.ss.formula.ptg.NameXPxg;
import org.apache.poi.ss.formula.ptg.Ptg;
import org.apache.poi.ss.formula.ptg.Ref3DPxg;
import org.apache.poi.ss.usermodel.Name;
import org.apache.poi.ss.usermodel.Table;
import org.apache.poi.ss.util.AreaReference;
import org.jspecify.annotations.Nullable;

/** A workbook's sheets, names and tables, as POI's parser asks for them. Any thread may use it. */
class PoiNames implements FormulaParsingWorkbook {
    final Workbook workbook;
    private final Index index;

    /** What is worked out once for a workbook. Each table is also listed as a name for its rows. */
    private record Index(
            List<Workbook.DefinedName> names,
            Map<String, List<Integer>> byName,
            Map<String, Workbook.NamedTable> tables,
            Map<Integer, Ptg[]> parsed,
            int lastRow,
            int lastColumn) {}

    PoiNames(Workbook workbook) {
        this.workbook = workbook;
        List<Workbook.DefinedName> names = new ArrayList<>(workbook.info().names());
        Map<String, Workbook.NamedTable> tables = new HashMap<>();
        for (Workbook.NamedTable table : workbook.info().tables()) {
            tables.put(Names.fold(table.name()), table);
            names.add(new Workbook.DefinedName(table.name(), -1, table.name() + "[#Data]"));
        }
        index = new Index(
                names,
                IntStream.range(0, names.size())
                        .boxed()
                        .collect(Collectors.groupingBy(
                                at -> Names.fold(names.get(at).name()))),
                tables,
                new ConcurrentHashMap<>(),
                workbook.sheets().stream().mapToInt(Worksheet::rows).max().orElseThrow() - 1,
                workbook.sheets().stream().mapToInt(Worksheet::columns).max().orElseThrow() - 1);
    }

    PoiNames(PoiNames other) {
        workbook = other.workbook;
        index = other.index;
    }

    /** Of the longest sheet. */
    final int lastRow() {
        return index.lastRow();
    }

    final int lastColumn() {
        return index.lastColumn();
    }

    final Ptg[] parse(FormulaText text, FormulaType type, int sheet, int row) {
        return FormulaParser.parse(text.rewritten(PoiNames::forPoi), this, type, sheet, row);
    }

    private static String forPoi(FormulaText.Token token) {
        return switch (token.kind()) {
            case FUNCTION -> FunctionNames.forPoi(token.functionName());
            case TABLE_PART -> token.text().replace("[]", "[#Data]");
            default -> token.text();
        };
    }

    /** A sheet's own name hides the workbook's. */
    private Optional<Integer> find(String name, int sheet) {
        return index.byName().getOrDefault(Names.fold(name), List.of()).stream()
                .filter(at -> index.names().get(at).sheet() == sheet
                        || index.names().get(at).sheet() < 0)
                .max(Comparator.comparingInt(at -> index.names().get(at).sheet()));
    }

    final Optional<Workbook.DefinedName> defined(String name, int sheet) {
        return find(name, sheet).map(index.names()::get);
    }

    /** The cells of a text such as {@code Monsters[HP]}, in a formula on this row. */
    final Optional<CellArea> tablePart(String text, int row) {
        try {
            Area3DPxg area = FormulaParser.parseStructuredReference(text.replace("[]", "[#Data]"), this, row);
            return Optional.of(new CellArea(
                    workbook.sheetIndex(area.getSheetName()),
                    area.getFirstRow(),
                    area.getFirstColumn(),
                    area.getLastRow(),
                    area.getLastColumn()));
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }

    @Override
    public final @Nullable EvaluationName getName(String name, int sheet) {
        return find(name, sheet).map(PoiName::new).orElse(null);
    }

    public final EvaluationName getName(NamePtg token) {
        return new PoiName(token.getIndex());
    }

    @Override
    public final @Nullable Table getTable(String name) {
        Workbook.NamedTable table = index.tables().get(Names.fold(name));
        return table == null
                ? null
                : new PoiTable(table, workbook.sheet(table.area().sheet()).name());
    }

    @Override
    public final Ptg getNameXPtg(String name, @Nullable SheetIdentifier sheet) {
        return new NameXPxg(sheet == null ? null : sheet.getSheetIdentifier().getName(), name);
    }

    @Override
    public final Ptg get3DReferencePtg(org.apache.poi.ss.util.CellReference cell, SheetIdentifier sheet) {
        return new Ref3DPxg(sheet, cell);
    }

    @Override
    public final Ptg get3DReferencePtg(AreaReference area, SheetIdentifier sheet) {
        return new Area3DPxg(sheet, area);
    }

    @Override
    public final SpreadsheetVersion getSpreadsheetVersion() {
        return SpreadsheetVersion.EXCEL2007;
    }

    @Override
    public final int getExternalSheetIndex(String sheet) {
        return workbook.sheetIndex(sheet);
    }

    @Override
    public final int getExternalSheetIndex(String file, String sheet) {
        throw onlyForXls();
    }

    @Override
    public final Name createName() {
        throw onlyForXls();
    }

    static UnsupportedOperationException onlyForXls() {
        return new UnsupportedOperationException("POI asks this only of its own XLS model");
    }

    private final class PoiName implements EvaluationName {
        private final int at;

        PoiName(int at) {
            this.at = at;
        }

        @Override
        public String getNameText() {
            return index.names().get(at).name();
        }

        @Override
        public Ptg[] getNameDefinition() {
            Workbook.DefinedName name = index.names().get(at);
            return index.parsed()
                    .computeIfAbsent(
                            at,
                            first -> parse(FormulaText.of(name.formula()), FormulaType.NAMEDRANGE, name.sheet(), -1));
        }

        @Override
        public NamePtg createPtg() {
            return new NamePtg(at);
        }

        @Override
        public boolean isFunctionName() {
            return false;
        }

        @Override
        public boolean hasFormula() {
            return true;
        }

        @Override
        public boolean isRange() {
            return true;
        }
    }
}
