package levelwright.workbook.calc;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import levelwright.workbook.FormulaText;
import org.apache.poi.ss.formula.WorkbookEvaluator;
import org.apache.poi.ss.formula.atp.AnalysisToolPak;
import org.apache.poi.ss.formula.udf.AggregatingUDFFinder;
import org.apache.poi.ss.formula.udf.UDFFinder;

/** Which functions can be computed, and by what: POI's own, POI's under an older name, or {@link SuppliedFunctions}. */
public final class FunctionNames {
    /** Put before a name, it keeps POI from taking its own function of that name. */
    private static final String SUPPLIED = "SUPPLIED.";

    private static final Map<String, String> OLDER_NAMES = Map.of(
            "BINOM.DIST",
            "BINOMDIST",
            "MODE.SNGL",
            "MODE",
            "RANK.EQ",
            "RANK",
            "PERCENTILE.INC",
            "PERCENTILE",
            "QUARTILE.INC",
            "QUARTILE",
            "BINOM.INV",
            "CRITBINOM",
            "EXPON.DIST",
            "EXPONDIST");
    private static final Set<String> POI_HAS = Set.copyOf(WorkbookEvaluator.getSupportedFunctionNames());
    private static final Set<String> POI_LACKS = Set.copyOf(WorkbookEvaluator.getNotSupportedFunctionNames());
    /** Those added since Excel 2007, which a file must write with a prefix. */
    private static final Pattern NEWER = Pattern.compile(
            "(?!ERROR\\.TYPE|WORKDAY\\.INTL).+\\..+|CONCAT|DAYS|IFNA|IFS|MAXIFS|MINIFS|NUMBERVALUE|SHEET|SINGLE|SWITCH|TEXTJOIN|XLOOKUP|XMATCH|XOR");

    static final UDFFinder FINDER = new AggregatingUDFFinder(
            name -> name.startsWith(SUPPLIED) ? SuppliedFunctions.ALL.get(name.substring(SUPPLIED.length())) : null,
            AnalysisToolPak.instance);

    private FunctionNames() {}

    /** Every name here is in capitals, without a file's prefix. */
    static boolean canCompute(String name) {
        String older = OLDER_NAMES.getOrDefault(name, name);
        return POI_HAS.contains(older) || SuppliedFunctions.ALL.containsKey(older);
    }

    static boolean isExcels(String name) {
        return POI_LACKS.contains(name);
    }

    static String forPoi(String name) {
        String older = OLDER_NAMES.getOrDefault(name, name);
        return SuppliedFunctions.ALL.containsKey(older) ? SUPPLIED + older : older;
    }

    /** A typed formula as a file must hold it. */
    public static String forFile(String formula) {
        return FormulaText.of(formula)
                .rewritten(token -> token.kind() != FormulaText.Kind.FUNCTION
                        ? token.text()
                        : (NEWER.matcher(token.functionName()).matches() ? "_xlfn." : "") + token.functionName());
    }
}
