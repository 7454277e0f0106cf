package levelwright.workbook.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.call.Signature;
import levelwright.workbook.function.Functions;
import levelwright.workbook.value.Matrix;
import levelwright.workbook.value.Omitted;

/** Finds the function behind each call in a formula, and checks its arguments as Excel would. */
record Calls(FormulaParser.Source source, boolean google, Findings found) {
    /** These give cells when they are given cells. */
    private static final Set<String> PASS_CELLS_ON = Set.of("TAKE", "DROP", "REDUCE", "SINGLE", "ARRAYFORMULA");

    boolean isKnown(String name) {
        return Functions.excel(name) != null || Functions.google(name) != null || Functions.isExcels(name);
    }

    boolean acceptsOneArgument(String name) {
        SheetFunction function = Functions.excel(name);
        return function != null && function.is(SheetFunction.Trait.SUMMARY) && accepts(function, 1);
    }

    Node asLambda(String name) {
        Node x = new Node.Local("x");
        Node y = new Node.Local("y");
        Node ofOne = builtIn(name, x);
        if (!accepts(requireNonNull(Functions.excel(name)), 2)) {
            return new Node.LambdaOf(List.of("x"), 1, ofOne);
        }
        // SCAN hands over two values and BYROW one. Leaving the second out would count as a 0.
        return new Node.LambdaOf(
                List.of("x", "y"), 1, builtIn("IF", builtIn("ISOMITTED", y), ofOne, builtIn(name, x, y)));
    }

    private static boolean accepts(SheetFunction function, int count) {
        return function.signature().hasRoomFor(count) && function.signature().isSatisfiedBy(count);
    }

    Node operator(String sign, Node... operands) {
        return call(Functions.operator(sign), List.of(operands));
    }

    Node builtIn(String name, Node... arguments) {
        return call(requireNonNull(Functions.excel(name)), List.of(arguments));
    }

    /** Between two plain references, the cells are known at once. */
    Node span(Node left, Node right) {
        return left instanceof Node.Cells one
                        && right instanceof Node.Cells other
                        && one.area().sheet() == other.area().sheet()
                ? found.cells(one.area().spanning(other.area()))
                : operator(":", left, right);
    }

    /** {@code respell} is told the function's name as a file writes it. */
    Node function(FormulaText.Token token, List<Node> arguments, Consumer<String> respell) {
        String name = token.functionName();
        SheetFunction function = Functions.excel(name);
        SheetFunction googles = token.text().startsWith("_xlfn.") ? null : Functions.google(name);
        boolean fitsExcel = function != null && accepts(function, arguments.size());
        if (googles != null
                && accepts(googles, arguments.size())
                && (!fitsExcel || (google && source != FormulaParser.Source.TYPED))) {
            found.noteMistake(
                    function == null
                            ? "it uses " + Names.quote(name) + ", which Excel lacks"
                            : wrongCount(function, arguments.size()));
            function = googles;
        }
        if (function == null) {
            return unknown(token);
        }
        if (!accepts(function, arguments.size())) {
            found.noteMistake(wrongCount(function, arguments.size()));
            return found.fail(wrongCount(function, arguments.size()));
        }
        respell.accept(function.prefix() + name);
        return call(function, arguments);
    }

    private static String wrongCount(SheetFunction function, int count) {
        return "it gives " + function.name() + " too " + (function.signature().hasRoomFor(count) ? "few" : "many")
                + " values";
    }

    private Node unknown(FormulaText.Token token) {
        String name = token.functionName();
        if (Functions.wouldGiveRows(name)) {
            found.traits.add(SheetFunction.Trait.GIVES_ROWS);
        }
        if (name.equals("TABLE")) {
            return found.failBlind("it is part of a what-if data table");
        }
        if (name.startsWith("IMPORT") || name.equals("GOOGLEFINANCE")) {
            return found.fail("it fetches data with " + Names.quote(name) + ", and links are never followed");
        }
        // Google Sheets runs even a script's function again only when its arguments change.
        if (google || token.text().startsWith("_xlfn.") || Functions.isExcels(name)) {
            String reason = "it uses " + Names.quote(name) + ", a function that Levelwright lacks";
            return name.matches("GETPIVOTDATA|CELL") ? found.failBlind(reason) : found.fail(reason);
        }
        return found.failBlind(
                "it uses " + Names.quote(name) + ", which is a macro or a function that Levelwright does not know");
    }

    private Node call(SheetFunction function, List<Node> arguments) {
        found.traits.addAll(function.traits());
        for (int at = 0; at < arguments.size(); at++) {
            if (function.signature().kind(at) == Signature.Kind.CELLS && !mayBeCells(arguments.get(at))) {
                String reason = function.name().matches("[A-Z.]+")
                        ? "it gives " + function.name() + " values where Excel needs cells of a sheet"
                        : "it cannot be read here; check its brackets, commas and quotes";
                // Google Sheets takes an array wherever it takes cells.
                found.noteMistake(reason);
                found.fail(google ? "" : reason);
            }
        }
        if ((function.name().equals("SUMIF") || function.name().equals("AVERAGEIF")) && arguments.size() == 3) {
            readAsFarAs(arguments.get(0), arguments.get(2));
        }
        if (function.name().equals("MATCH") && arguments.get(1) instanceof Node.Call list && !mayBeCells(list)) {
            // LibreOffice computes MATCH(1,(A1:A9>2)*(B1:B9<5),0) as an array. In Excel it is only ever written as one.
            List<Node> asArray = new ArrayList<>(arguments);
            asArray.set(1, new Node.Call(requireNonNull(Functions.google("ARRAYFORMULA")), List.of(list)));
            return new Node.Call(function, List.copyOf(asArray));
        }
        return new Node.Call(function, List.copyOf(arguments));
    }

    private static boolean mayBeCells(Node node) {
        if (node instanceof Node.Constant constant) {
            return constant.value() instanceof Omitted || constant.value().equals(CellValue.ErrorValue.REF);
        }
        return !(node instanceof Node.Call call)
                || call.function().is(SheetFunction.Trait.GIVES_CELLS)
                || call.function().signature().isLazy()
                || PASS_CELLS_ON.contains(call.function().name());
    }

    /** {@code SUMIF(A1:A9,x,B1)} reads B1:B9. */
    private void readAsFarAs(Node tested, Node summed) {
        if (tested instanceof Node.Cells shape && summed instanceof Node.Cells start) {
            CellAddress first = start.area().first();
            found.reads.add(CellArea.between(
                    first, first.plus(shape.area().height() - 1, shape.area().width() - 1)));
        } else {
            found.traits.add(SheetFunction.Trait.READS_ANYTHING);
        }
    }

    /** What stands in braces. Excel takes only constants there, and Google Sheets stacks anything. */
    Node array(List<List<Node>> rows) {
        List<CellValue> values =
                rows.stream().flatMap(List::stream).flatMap(Calls::constant).toList();
        int width = rows.get(0).size();
        if (rows.stream().allMatch(row -> row.size() == width) && values.size() == rows.size() * width) {
            return new Node.Constant(Matrix.of(values, width));
        }
        found.noteMistake("its braces must hold only plain numbers and texts, in rows of equal length");
        Tokens.require(rows.size() <= Signature.MAX_ARGUMENTS
                && rows.stream().allMatch(row -> row.size() <= Signature.MAX_ARGUMENTS));
        Stream<Node> lines = rows.stream().map(row -> builtIn("HSTACK", row.toArray(Node[]::new)));
        return builtIn("VSTACK", lines.toArray(Node[]::new));
    }

    private static Stream<CellValue> constant(Node node) {
        if (node instanceof Node.Call call && call.function().name().equals("neg")) {
            return constant(call.arguments().get(0))
                    .flatMapToDouble(value -> value.asNumber().stream())
                    .mapToObj(number -> CellValue.of(-number));
        }
        return node instanceof Node.Constant constant && constant.value() instanceof CellValue value
                ? Stream.of(value)
                : Stream.empty();
    }
}
