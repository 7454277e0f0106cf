package levelwright.workbook.function;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.TreeSet;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import org.apache.poi.ss.formula.atp.AnalysisToolPak;
import org.apache.poi.ss.formula.function.FunctionMetadataRegistry;
import org.jspecify.annotations.Nullable;

/** The live list. A formula with any other function is not live, whatever it gives with the saved inputs. */
public final class Functions {
    private static final FunctionTable OPERATORS = new FunctionTable();
    private static final FunctionTable EXCEL = new FunctionTable();
    private static final FunctionTable GOOGLE = new FunctionTable();

    static {
        Operators.addTo(OPERATORS);
        LogicFunctions.addTo(EXCEL);
        MathFunctions.addTo(EXCEL);
        Summaries.addTo(EXCEL);
        Ranks.addTo(EXCEL);
        Subtotals.addTo(EXCEL);
        Distributions.addTo(EXCEL);
        Regressions.addTo(EXCEL);
        ConditionalSummaries.addTo(EXCEL);
        Lookups.addTo(EXCEL);
        ReferenceFunctions.addTo(EXCEL);
        ArrayFunctions.addTo(EXCEL);
        TextFunctions.addTo(EXCEL);
        TextFormats.addTo(EXCEL);
        DateFunctions.addTo(EXCEL);
        PoiFunctions.addTo(EXCEL);
        GoogleFunctions.addTo(GOOGLE);
    }

    private Functions() {}

    /** By its sign. Negation is {@code neg}, and the space that intersects two ranges is {@code intersect}. */
    public static SheetFunction operator(String sign) {
        return requireNonNull(OPERATORS.get(sign));
    }

    /** By its name in capitals, without a file's prefix. */
    public static @Nullable SheetFunction excel(String name) {
        return EXCEL.get(name);
    }

    /** One that only Google Sheets has, or that takes other arguments there. */
    public static @Nullable SheetFunction google(String name) {
        return GOOGLE.get(name);
    }

    public static Set<String> names() {
        Set<String> names = new TreeSet<>(EXCEL.names());
        names.addAll(GOOGLE.names());
        return names;
    }

    /** Whether Excel 2010 had it. A newer function is known by its prefix in the file. */
    public static boolean isExcels(String name) {
        return FunctionMetadataRegistry.getFunctionByName(name) != null || AnalysisToolPak.isATPFunction(name);
    }

    /** Of the functions that Levelwright lacks, those that would have {@link SheetFunction.Trait#GIVES_ROWS}. */
    public static boolean wouldGiveRows(String name) {
        return Set.of("QUERY", "SORTN", "GROUPBY", "PIVOTBY", "MODE.MULT").contains(name);
    }
}
