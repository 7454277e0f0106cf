package levelwright.workbook.syntax;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.Reference;
import levelwright.workbook.Workbook;

/**
 * Finds the cells behind the references, names and table parts of the formula at one place.
 *
 * @param inName whether the formula is that of a defined name
 */
record References(FormulaCompiler compiler, CellAddress own, boolean inName, Findings found) {
    static final String EXTERNAL = "it reads another file, and links are never followed";

    private static final Pattern IN_OTHER_FILE = Pattern.compile("(?s)'?[^\\[]*\\[[^\\[\\]]+].*!.*");

    private Workbook workbook() {
        return compiler.workbook();
    }

    Node cells(Reference reference) {
        return cells(reference, inName);
    }

    private Node cells(Reference written, boolean fromA1) {
        if (written.isExternal()) {
            return found.fail(EXTERNAL);
        }
        Reference reference = fromA1 ? written.plus(own.row(), own.column()) : written;
        String[] run = reference.sheetName().split(":", 2);
        found.dependsOnPlace |= run[0].isEmpty() || !reference.isFixed();
        int first = run[0].isEmpty() ? own.sheet() : workbook().sheetIndex(run[0]);
        int last = run.length == 1 ? first : workbook().sheetIndex(run[1]);
        if (first < 0 || last < 0) {
            return found.fail("it reads " + Names.quote(reference.sheetName()) + ", and there is no such sheet");
        }
        if (first == last) {
            return found.cells(reference.on(first));
        }
        List<CellArea> areas = IntStream.rangeClosed(Math.min(first, last), Math.max(first, last))
                .mapToObj(reference::on)
                .toList();
        found.reads.addAll(areas);
        return new Node.AcrossSheets(areas);
    }

    /** Google's {@code A2:B}. Its file does not say how many rows a sheet has, but a new one has 1,000. */
    Node restOfColumns(CellAddress first, int lastColumn) {
        int rows = Math.max(1000, workbook().sheet(first.sheet()).rows());
        return found.cells(CellArea.between(first, new CellAddress(first.sheet(), rows - 1, lastColumn)));
    }

    private Optional<Workbook.DefinedName> defined(String text) {
        // "[0]!" stands for this file.
        String sheet = Reference.sheetOf(text).replace("[0]", "");
        found.dependsOnPlace |= sheet.isEmpty() && compiler.hasLocalName(text);
        int scope = sheet.isEmpty() ? own.sheet() : workbook().sheetIndex(sheet);
        return scope < 0 ? Optional.empty() : compiler.defined(text.substring(text.lastIndexOf('!') + 1), scope);
    }

    boolean isName(String text) {
        return defined(text).isPresent() || table(text).isPresent();
    }

    Node name(String text) {
        Workbook.DefinedName name = defined(text).orElse(null);
        if (name == null) {
            return tablePart(text + "[]", respelled -> {});
        }
        Optional<Reference> plain = Reference.parse(name.formula());
        if (plain.isPresent()) {
            return cells(plain.get(), true);
        }
        if (table(name.formula().replaceFirst("\\[.*", "")).isPresent()
                && FormulaText.of(name.formula()).tokens().size() == 1) {
            return tablePart(name.formula().contains("[") ? name.formula() : name.formula() + "[]", respelled -> {});
        }
        found.names.add(name);
        return new Node.Name(name);
    }

    /** With no name, the table that the formula is in. */
    private Optional<Workbook.NamedTable> table(String name) {
        return workbook().info().tables().stream()
                .filter(table -> name.isEmpty()
                        ? table.area().contains(own)
                        : table.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** {@code respell} is told how a file writes it. */
    Node tablePart(String text, Consumer<String> respell) {
        int bracket = text.indexOf('[');
        Workbook.NamedTable table = table(text.substring(text.lastIndexOf('!', bracket) + 1, bracket))
                .orElse(null);
        if (text.matches("(?s)'?\\[.*") && IN_OTHER_FILE.matcher(text).matches() && !text.startsWith("[0]")) {
            return found.fail(EXTERNAL);
        }
        TablePart part = TablePart.parse(text.substring(bracket));
        if (table == null || !part.fits(table)) {
            found.noteMistake("it uses " + Names.quote(text.replace("[]", "")) + ", and no cells have that name");
            return new Node.Constant(table == null ? CellValue.ErrorValue.NAME : CellValue.ErrorValue.REF);
        }
        respell.accept(table.name() + part.forFile());
        found.dependsOnPlace |= part.isOwnRow();
        return part.cells(table, own.row())
                .map(found::cells)
                .orElse(new Node.Constant(part.isOwnRow() ? CellValue.ErrorValue.VALUE : CellValue.ErrorValue.REF));
    }
}
