package levelwright.rulesets.workbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.View;
import levelwright.rulesets.WorkbookCells;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.workbook.CellAddress;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.FormulaGraph;
import levelwright.workbook.calc.ManyRuns;

/** The ruleset {@code workbook}. */
public final class WorkbookRuleset implements Ruleset, WorkbookCells {
    private static final Pattern RANDOM_CALL = Pattern.compile("(?i)\\bRAND(BETWEEN|ARRAY)?\\s*\\(");

    private final ChangedCells changes = new ChangedCells();
    private final List<Parameter> parameters = List.of(
            changes.list,
            WorkbookParameters.SLIDERS,
            WorkbookParameters.VIEWS,
            WorkbookParameters.FIGURES,
            SheetRows.LIST,
            WorkbookParameters.SOURCE,
            WorkbookParameters.COPY);

    @Override
    public String id() {
        return "workbook";
    }

    @Override
    public String title() {
        return "Your own workbook";
    }

    @Override
    public String summary() {
        return "An Excel workbook of your own, with sliders on its inputs. Drop one on the window.";
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public List<View> views(Values values) {
        LoadedWorkbook loaded = changes.cache.of(values);
        List<View> views = new ArrayList<>();
        loaded.workbook().visibleSheets().forEach(sheet -> views.add(SheetView.of(changes, loaded, sheet)));
        Set<String> ids = Names.foldAll(views.stream().map(View::id).toList());
        if (!loaded.verification().notLive().isEmpty()) {
            views.add(NotLiveView.of(changes, ids));
        }
        values.entries(WorkbookParameters.VIEWS).stream()
                .filter(entry -> KeptView.isUsable(loaded, entry))
                .forEach(entry -> views.add(KeptView.of(changes, loaded.file(), entry, ids)));
        return views;
    }

    @Override
    public void check(Values values) {
        changes.entries(values);
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        List<Headline> headlines = new ArrayList<>();
        for (Values entry : evaluator.values().entries(WorkbookParameters.FIGURES)) {
            CellAddress cell = live.loaded.figureCell(entry).orElse(null);
            if (cell != null && headlines.size() < SheetActions.MAX_FIGURES) {
                String label = ListParameter.nameOf(entry);
                CellReference reference = live.loaded.reference(cell);
                boolean byChance = live.calculation
                        .graph()
                        .restsOnChance(live.calculation.workbook().indexOf(cell));
                String detail = live.notLive(cell).isPresent() ? "not live" : byChance ? "in one run" : "";
                Format format = SheetLook.format(live.loaded.workbook(), cell);
                Content content = live.cell(cell).content();
                headlines.add(new Headline(
                        label, content, format, detail, reference, label + " is now", reference.toString()));
            }
        }
        return headlines;
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        return new WorkbookDiagnostics(LiveWorkbook.of(changes, evaluator)).notices(evaluator, views);
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return new WorkbookDiagnostics(LiveWorkbook.of(changes, evaluator)).advice();
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("workbook-example");
    }

    @Override
    public Set<String> unlocked() {
        return Set.of(changes.list.id());
    }

    @Override
    public List<Capability> capabilities() {
        return List.of(new WorkbookSource(changes), new SheetActions(changes), changes, this);
    }

    @Override
    public FormulaGraph saved(Values values) {
        return changes.cache.of(values).saved().graph();
    }

    @Override
    public Calculation calculation(Evaluator evaluator) {
        return LiveWorkbook.of(changes, evaluator).calculation;
    }

    @Override
    public Explanation explanation(Evaluator evaluator, CellAddress cell) {
        return LiveWorkbook.of(changes, evaluator).cell(cell).explanation();
    }

    @Override
    public String label(Evaluator evaluator, CellAddress cell) {
        return LiveWorkbook.of(changes, evaluator).label(cell).text();
    }

    @Override
    public boolean usesChance(Values values) {
        return !saved(values).randomCells().isEmpty()
                || values.entries(changes.list).stream()
                        .map(change -> change.text(changes.list.field()))
                        .anyMatch(typed -> typed.startsWith("=")
                                && RANDOM_CALL.matcher(typed).find());
    }

    @Override
    public ManyRuns runs(Evaluator evaluator, boolean rough) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        return live.loaded.calculator().runs(live.calculation, rough, evaluator.monitor());
    }
}
