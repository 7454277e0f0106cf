package levelwright.workbook.syntax;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.FormulaText;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.Reference;
import levelwright.workbook.Workbook;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CannotComputeException;

/** Parses the formulas of one workbook, with its sheets, names and tables. Any thread may use it. */
public final class FormulaCompiler {
    /** Past this many ranges, a formula is taken to read anything, which needs no memory. */
    private static final int MAX_READS = 2000;

    private record Definition(Node root, Findings findings) {}

    private final Workbook workbook;
    private final boolean google;
    private final Map<String, List<Workbook.DefinedName>> names;
    private final Map<Workbook.DefinedName, Definition> definitions = new ConcurrentHashMap<>();

    /** Most formulas have the same traits, so they share one set. */
    private final Map<Set<SheetFunction.Trait>, Set<SheetFunction.Trait>> traitSets = new ConcurrentHashMap<>();

    /** {@code google} is whether its formulas follow the rules of Google Sheets. */
    public FormulaCompiler(Workbook workbook, boolean google) {
        this.workbook = workbook;
        this.google = google;
        names = workbook.info().names().stream()
                .collect(Collectors.groupingBy(name -> Names.fold(FormulaText.withoutPrefix(name.name()))));
    }

    Workbook workbook() {
        return workbook;
    }

    public boolean isGoogle() {
        return google;
    }

    /** A {@code typed} formula has a problem wherever Excel would refuse it. */
    public ParsedFormula compile(String formula, CellAddress own, boolean typed) {
        Optional<GoogleFormula> exported = GoogleFormula.of(formula);
        FormulaParser.Source source = exported.isPresent()
                ? FormulaParser.Source.GOOGLE
                : typed ? FormulaParser.Source.TYPED : FormulaParser.Source.FILE;
        Findings found = new Findings();
        Node root = new FormulaParser(this, exported.map(GoogleFormula::formula).orElse(formula), own, source, found)
                .parse();
        if (GoogleFormula.isSpilled(formula)) {
            found.failBlind("Google Sheets filled it from a formula that is not in the file");
        }
        if (workbook.info().roundsAsShown()) {
            found.fail("the workbook rounds its numbers to what is shown (Excel's option Set precision as displayed)");
        }
        addDefinitions(found, own);
        if (found.reads.size() > MAX_READS) {
            found.traits.add(SheetFunction.Trait.READS_ANYTHING);
            found.reads.clear();
        }
        return new ParsedFormula(
                root,
                List.copyOf(found.reads),
                traitSets.computeIfAbsent(found.traits, first -> first),
                found.problem.isEmpty() && source == FormulaParser.Source.TYPED ? found.mistake : found.problem);
    }

    /** Adds what the formula's names read, and the names in those. A name may use itself. */
    private void addDefinitions(Findings found, CellAddress own) {
        Deque<Workbook.DefinedName> left = new ArrayDeque<>(found.names);
        while (!left.isEmpty()) {
            Findings inName = parsed(left.pop(), own).findings();
            found.reads.addAll(inName.reads);
            found.traits.addAll(inName.traits);
            found.fail(inName.problem);
            inName.names.stream().filter(found.names::add).forEach(left::push);
        }
    }

    /** What a name stands for in the formula at this place. */
    public Node definition(Workbook.DefinedName name, CellAddress own) {
        return parsed(name, own).root();
    }

    private Definition parsed(Workbook.DefinedName name, CellAddress own) {
        Definition known = definitions.get(name);
        if (known == null) {
            Findings found = new Findings();
            known = new Definition(
                    new FormulaParser(this, name.formula(), own, FormulaParser.Source.NAME, found).parse(), found);
            if (!found.dependsOnPlace) {
                definitions.put(name, known);
            }
        }
        return known;
    }

    boolean hasLocalName(String name) {
        return names.getOrDefault(Names.fold(name), List.of()).stream().anyMatch(each -> each.sheet() >= 0);
    }

    /** A sheet's own name hides the workbook's. */
    Optional<Workbook.DefinedName> defined(String name, int sheet) {
        return names.getOrDefault(Names.fold(name), List.of()).stream()
                .filter(each -> each.sheet() == sheet || each.sheet() < 0)
                .max(Comparator.comparingInt(Workbook.DefinedName::sheet));
    }

    /** The cells behind a text such as {@code B2:B9}, {@code Bonus} or {@code Monsters[HP]}, as INDIRECT finds them. */
    public Optional<CellArea> resolve(String text, CellAddress own) {
        Findings found = new Findings();
        // Google Sheets needs no quotes around a sheet's name here.
        String sheet = text.substring(0, Math.max(0, text.lastIndexOf('!')));
        String quoted = google && workbook.sheetIndex(sheet) >= 0
                ? Reference.quoted(sheet) + text.substring(sheet.length())
                : text;
        Node root = new FormulaParser(this, quoted, own, FormulaParser.Source.FILE, found).parse();
        if (found.problem.equals(References.EXTERNAL)) {
            throw new CannotComputeException(found.problem);
        }
        boolean finds = root instanceof Node.Call call && call.function().name().matches(":|ANCHORARRAY");
        if (root instanceof Node.Name || (finds && found.problem.isEmpty())) {
            throw new CannotComputeException(
                    "it gives INDIRECT " + Names.quote(text) + ", which is a formula and not plain cells");
        }
        return root instanceof Node.Cells cells && found.problem.isEmpty()
                ? Optional.of(cells.area())
                : Optional.empty();
    }

    /** Why Excel would refuse a typed formula, in words that can follow "because"; mostly empty. */
    public String mistakeIn(String formula, CellAddress own) {
        Findings found = new Findings();
        new FormulaParser(this, formula, own, FormulaParser.Source.TYPED, found).parse();
        return GoogleFormula.of(formula).isPresent() ? "" : found.mistake;
    }

    /** A typed formula as a file must spell it: {@code _xlfn.XLOOKUP}, or {@code Foes[[#This Row],[HP]]} for {@code [@HP]}. */
    public String forFile(String formula, CellAddress own) {
        FormulaParser parser = new FormulaParser(this, formula, own, FormulaParser.Source.TYPED, new Findings());
        parser.parse();
        return GoogleFormula.of(formula).isPresent() ? formula : parser.spelling();
    }
}
