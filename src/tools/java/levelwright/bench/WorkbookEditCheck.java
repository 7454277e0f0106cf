package levelwright.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Levelwright;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileNames;
import levelwright.parameter.Value;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetWriter;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.io.WorkbookFile;
import org.apache.commons.io.FileUtils;

/**
 * Makes seeded random edits to each XLSX workbook in a folder, and checks the file that goes back: against the format's
 * rules, for everything being on the right cells, and in LibreOffice for the values on screen. Its arguments are the
 * folder, the number of files to make from each workbook, the first seed, and {@code no-calc} to leave LibreOffice out.
 */
public final class WorkbookEditCheck {
    private static final int EDITS = 12;
    private static final PresetLibrary LIBRARY = new PresetLibrary(Levelwright.rulesets());

    /** Calc otherwise trusts the results in a file from Excel. */
    private static final String ALWAYS_RECALCULATE = """
            <oor:items xmlns:oor="http://openoffice.org/2001/registry">
            <item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
            </oor:items>""";

    private final Path work;
    private final boolean withCalc;
    private int files;
    private int edits;
    private int refused;
    private int failed;
    private long compared;
    private long leftOut;

    private WorkbookEditCheck(Path work, boolean withCalc) {
        this.work = work;
        this.withCalc = withCalc;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int count = args.length > 1 ? Integer.parseInt(args[1]) : 3;
        int seed = args.length > 2 ? Integer.parseInt(args[2]) : 1;
        WorkbookEditCheck check = new WorkbookEditCheck(Files.createTempDirectory("edits"), args.length < 4);
        try (Stream<Path> books = Files.list(Path.of(args[0]))) {
            for (Path book : books.filter(file -> FileNames.endsIn(file, "xlsx"))
                    .sorted()
                    .toList()) {
                check.check(book, IntStream.range(seed, seed + count).boxed().toList());
            }
        } finally {
            FileUtils.deleteDirectory(check.work.toFile());
        }
        System.out.printf(
                Locale.ROOT,
                "%,d files with %,d edits, and %,d more refused: %d failed. %,d values were compared with Calc's, and %,d left out%n",
                check.files,
                check.edits,
                check.refused,
                check.failed,
                check.compared,
                check.leftOut);
        System.exit(check.failed == 0 ? 0 : 1);
    }

    private void check(Path book, List<Integer> seeds) throws IOException, InterruptedException {
        byte[] original = Files.readAllBytes(book);
        Preset opened;
        try {
            opened = LIBRARY.reader().read(book, original).preset();
        } catch (BadInputException e) {
            System.out.println("not opened: " + e.reason());
            return;
        }
        List<RandomEdits> runs =
                seeds.stream().map(seed -> new RandomEdits(opened, seed)).toList();
        List<byte[]> versions = new ArrayList<>(List.of(original));
        for (RandomEdits run : runs) {
            IntStream.range(0, EDITS).forEach(edit -> run.edit());
            versions.add(handedBack(run.preset()));
        }
        List<byte[]> byCalc = withCalc ? byCalc(versions) : List.of();
        for (int at = 0; at < runs.size(); at++) {
            RandomEdits run = runs.get(at);
            List<String> problems = new ArrayList<>(problems(original, run));
            if (withCalc) {
                XlsxPlaces.misplaced(new XlsxParts(byCalc.get(0)), new XlsxParts(byCalc.get(at + 1)), run.rows(), null)
                        .forEach(problem -> problems.add("in Calc, " + problem));
                problems.addAll(otherValues(
                        new RandomEdits(opened, 0).calculation(), read(byCalc.get(0)), run, read(byCalc.get(at + 1))));
            }
            report(book.getFileName() + ", seed " + seeds.get(at), run, problems);
        }
    }

    private void report(String name, RandomEdits run, List<String> problems) {
        files++;
        edits += run.log().size();
        refused += run.refusals().size();
        run.refusals().forEach(refusal -> System.out.println(name + ": refused to " + refusal));
        if (!problems.isEmpty()) {
            failed++;
            System.out.println(name + ": FAILED after " + run.log());
            problems.stream().limit(5).forEach(problem -> System.out.println("    " + problem));
        }
    }

    private static byte[] handedBack(Preset preset) {
        return SourcePresets.sourceOf(preset)
                .orElseThrow()
                .handBack(new Evaluator(preset.settings()))
                .bytes();
    }

    /** All that can be checked without LibreOffice. */
    public static List<String> problems(byte[] original, RandomEdits run) {
        byte[] file = handedBack(run.preset());
        XlsxParts before = new XlsxParts(original);
        XlsxParts after = new XlsxParts(file);
        List<String> problems = new ArrayList<>(XlsxRules.brokenBy(before, after));
        problems.addAll(XlsxPlaces.misplaced(before, after, run.rows(), run.typed()));
        for (String part : before.names()) {
            boolean unreachable = part.matches(
                    "(?i).*(theme|styles|sharedStrings|media|docProps|printerSettings|vbaProject|colors|externalLink).*");
            if (unreachable && !Arrays.equals(before.bytes(part), after.bytes(part))) {
                problems.add(part + " has changed");
            }
        }
        Calculation screen = run.calculation();
        Workbook saved = read(file);
        screen.workbook().cells().stream()
                .map(SheetCell::address)
                .filter(cell -> !(screen.value(cell) instanceof CellValue.Unknown)
                        && !agree(screen.value(cell), saved.savedValue(cell)))
                // The reader takes a file in which every result is 0 for one that was never computed.
                .filter(cell -> !screen.value(cell).equals(CellValue.of(0))
                        || !saved.savedValue(cell).equals(CellValue.Blank.VALUE))
                .forEach(cell -> problems.add(
                        saved.name(cell) + " shows " + screen.value(cell).plain() + ", and the file holds "
                                + saved.savedValue(cell).plain()));
        Preset reopened = LIBRARY.reader()
                .read(Path.of("book.json"), PresetWriter.bytes(run.preset()))
                .requireComplete("book.json");
        if (!PresetWriter.text(reopened).equals(PresetWriter.text(run.preset()))) {
            problems.add("the preset opens otherwise than it was saved");
        }
        // Reloading the file that went back must find every edit in it already.
        SourcePresets.Reloaded reloaded =
                SourcePresets.reload(run.preset(), Path.of("book.xlsx"), file, Merge.CONFLICT, ProgressMonitor.NONE);
        reloaded.conflicts().forEach(conflict -> problems.add("a reload finds a conflict: " + conflict));
        Value again = reloaded.preset().settings().values().byId().get("row-edits");
        if (!new Value.Entries(List.of()).equals(again)) {
            problems.add("a reload would change its rows a second time: " + again);
        }
        return problems;
    }

    /** It leaves out what is unknown here, and what rests on a cell that Calc computes otherwise even with no edit. */
    private List<String> otherValues(Calculation opened, Workbook openedByCalc, RandomEdits run, Workbook byCalc) {
        Set<String> foreign = opened.workbook().cells().stream()
                .filter(cell -> !agree(opened.value(cell.address()), openedByCalc.savedValue(cell.address())))
                .map(cell -> shape(cell))
                .collect(Collectors.toSet());
        Calculation screen = run.calculation();
        List<SheetCell> cells = screen.workbook().cells();
        int[] sources = IntStream.range(0, cells.size())
                .filter(index -> cells.get(index).isFormula() && foreign.contains(shape(cells.get(index))))
                .toArray();
        BitSet doubtful = screen.graph().dependents(sources);
        Arrays.stream(sources).forEach(doubtful::set);
        List<String> problems = new ArrayList<>();
        for (int index = 0; index < cells.size(); index++) {
            CellAddress cell = cells.get(index).address();
            if (doubtful.get(index) || screen.value(index) instanceof CellValue.Unknown) {
                leftOut++;
                continue;
            }
            compared++;
            if (!agree(screen.value(index), byCalc.savedValue(cell))) {
                problems.add(byCalc.name(cell) + " " + screen.entry(cell).typed() + " shows "
                        + screen.value(index).plain() + ", and in Calc "
                        + byCalc.savedValue(cell).plain());
            }
        }
        return problems;
    }

    /** The same for every copy of a formula, wherever rows have moved its references. */
    private static String shape(SheetCell cell) {
        return cell.formula().replaceAll("\\$?\\b[A-Z]{1,3}\\$?\\d+(:\\$?[A-Z]{1,3}\\$?\\d+)?|#REF!", "");
    }

    /** Calc has other codes for errors, and saves TRUE as 1. */
    private static boolean agree(CellValue ours, CellValue theirs) {
        if (ours instanceof CellValue.Logical logical && theirs instanceof CellValue.Numeric number) {
            return number.number() == (logical.on() ? 1 : 0);
        }
        if (ours instanceof CellValue.Numeric one && theirs instanceof CellValue.Numeric other) {
            return Math.abs(one.number() - other.number()) <= 1e-9 * Math.max(1, Math.abs(other.number()));
        }
        return ours.plain().equals(theirs.plain())
                || (ours instanceof CellValue.ErrorValue && theirs instanceof CellValue.ErrorValue);
    }

    private static Workbook read(byte[] file) {
        return WorkbookFile.read(file, ProgressMonitor.NONE);
    }

    /** Each file as Calc saves it, once it has computed every formula. */
    private List<byte[]> byCalc(List<byte[]> versions) throws IOException, InterruptedException {
        Files.writeString(
                Files.createDirectories(work.resolve("profile/user")).resolve("registrymodifications.xcu"),
                ALWAYS_RECALCULATE);
        return LibreOffice.saved(work, versions);
    }
}
