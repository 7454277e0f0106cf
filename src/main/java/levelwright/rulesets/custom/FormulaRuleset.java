package levelwright.rulesets.custom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.binding.TableDirectory;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.OptionalViews;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.UnusedSettings;
import levelwright.ruleset.View;
import levelwright.rulesets.WorkbookCells;
import levelwright.rulesets.custom.data.CustomDataTables;
import levelwright.rulesets.custom.data.DataTips;
import levelwright.rulesets.custom.data.DataView;
import levelwright.rulesets.custom.editing.CustomCellOverrides;
import levelwright.rulesets.custom.editing.CustomEditorSupport;
import levelwright.rulesets.custom.editing.CustomFormulaActions;
import levelwright.rulesets.custom.editing.CustomHeadlineChoice;
import levelwright.rulesets.custom.editing.RenamePropagation;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.InputParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.rulesets.custom.simulations.CustomSimulationEditing;
import levelwright.rulesets.custom.simulations.SimulationView;
import levelwright.rulesets.custom.views.BuiltInView;
import levelwright.rulesets.custom.views.CustomHeadlines;
import levelwright.rulesets.custom.views.CustomTableView;
import levelwright.rulesets.custom.views.FormulaNotices;
import levelwright.rulesets.custom.views.ManyRunsView;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.rulesets.custom.views.ProgressiveFormulaView;
import levelwright.rulesets.custom.views.RefinedView;

/** Any base, with the designer's inputs, formulas, tables and data tables on top. The base's code never sees them: it gets {@link Evaluator#base}. */
public final class FormulaRuleset implements Ruleset {
    private record Declared(List<Parameter> parameters, List<Capability> capabilities) {}

    private final Ruleset base;
    private final ProgramCache programs;
    private final Lazy<Declared> declared = new Lazy<>(this::declare);

    public FormulaRuleset(Ruleset base) {
        this.base = base;
        programs = new ProgramCache(base);
    }

    @Override
    public Ruleset base() {
        return base;
    }

    @Override
    public String id() {
        return base.id();
    }

    @Override
    public String title() {
        return base.title();
    }

    @Override
    public String summary() {
        return base.summary();
    }

    @Override
    public List<String> shippedPresets() {
        return base.shippedPresets();
    }

    @Override
    public List<String> starred() {
        return base.starred();
    }

    /** A built-in ruleset's inputs start locked, so that dragging its curves moves the game's settings. */
    @Override
    public Set<String> unlocked() {
        return hasOnlyFormulas()
                ? Set.of(CustomParameters.INPUTS.id() + "." + InputParameters.VALUE.id())
                : base.unlocked();
    }

    @Override
    public List<Parameter> parameters() {
        return declared.get().parameters();
    }

    @Override
    public List<Capability> capabilities() {
        return declared.get().capabilities();
    }

    @Override
    public List<View> views(Values values) {
        List<View> builtIn = base.views(values);
        Optional<ProgressiveComputation<?>> awaited = programs.viewsRead(builtIn, values).stream()
                .flatMap(view -> computationOf(view).stream())
                .findFirst();
        boolean usesChance = base.capability(WorkbookCells.class)
                .filter(cells -> cells.usesChance(values))
                .isPresent();
        Set<String> simulated = programs.outline(values).simulatedViews();
        // A view waits for what the formulas read only if one of them fills a part of it.
        BiFunction<View, Optional<ProgressiveComputation<?>>, View> filled = (view, own) -> usesChance
                        || simulated.contains(TableDirectory.key(view.id()))
                ? new RefinedView(view, this, programs, own.or(() -> awaited).isPresent())
                : waitingFor(own.or(() -> awaited), view);
        List<View> views = new ArrayList<>();
        for (View view : builtIn) {
            View shown = new BuiltInView(view, programs);
            views.add(
                    isExtended(view, values)
                            ? filled.apply(shown, computationOf(view))
                            : waitingFor(computationOf(view), shown));
        }
        for (Values table : values.entries(CustomParameters.TABLES)) {
            views.add(filled.apply(CustomTableView.of(table, values, programs), Optional.empty()));
        }
        List<View> data = DataView.all(values, programs).stream()
                .map(view -> isExtended(view, values) ? filled.apply(view, Optional.empty()) : view)
                .toList();
        for (View view : SimulationView.all(values, programs)) {
            // One that shares a data table's name has a mistake, which is told.
            if (Names.find(view.id(), data, View::id).isEmpty()) {
                views.add(filled.apply(view, Optional.empty()));
            }
        }
        views.addAll(data);
        if (usesChance) {
            views.add(filled.apply(ManyRunsView.beside(views, programs), Optional.empty()));
        }
        return views;
    }

    private static Optional<ProgressiveComputation<?>> computationOf(View view) {
        return view instanceof ProgressiveView<?> slow ? Optional.of(slow.computation()) : Optional.empty();
    }

    private static boolean isExtended(View view, Values values) {
        return CustomParameters.addedTo(view.id(), values).length > 0;
    }

    private static View waitingFor(Optional<ProgressiveComputation<?>> computation, View view) {
        return computation.isPresent() ? new ProgressiveFormulaView<>(view, computation.get()) : view;
    }

    @Override
    public void check(Values values) {
        base.check(values);
        List<Values> tables = values.entries(CustomParameters.TABLES);
        List<Values> simulations = values.entries(SimulationParameters.LIST);
        if (tables.isEmpty()
                && hasOnlyFormulas()
                && values.entries(CustomParameters.DATA).isEmpty()
                && SimulationView.all(values, programs).isEmpty()) {
            throw new BadInputException(
                    "there must be a table, a data table or a simulation that needs no table; add another before removing the last");
        }
        if (simulations.size() > CustomParameters.MAX_TABLES) {
            throw new BadInputException("there must be at most " + CustomParameters.MAX_TABLES + " simulations");
        }
        if (tables.size() > CustomParameters.MAX_TABLES) {
            throw new BadInputException("there must be at most " + CustomParameters.MAX_TABLES + " tables");
        }
        if (values.entries(CustomParameters.HEADLINES).size() > CustomParameters.MAX_HEADLINES) {
            throw new BadInputException(
                    "there is room for " + CustomParameters.MAX_HEADLINES + " headlines of your own; remove one first");
        }
        if (tables.isEmpty() && simulations.isEmpty()) {
            return;
        }
        for (Values simulation : simulations) {
            if (CustomParameters.table(ListParameter.nameOf(simulation), values).isPresent()) {
                throw new BadInputException(Names.quote(ListParameter.nameOf(simulation))
                        + " is the name of both a table and a simulation; rename one of them");
            }
        }
        List<String> taken =
                new ArrayList<>(OptionalViews.absentIn(base, values).keySet());
        base.views(values).forEach(view -> taken.add(view.id()));
        for (String id : taken) {
            String name = TableDirectory.key(id);
            if (CustomParameters.find(name, SimulationParameters.LIST, values).isPresent()) {
                throw new BadInputException(
                        Names.quote(name) + " is the name of a built-in view or a sheet; give your simulation another");
            }
            if (CustomParameters.table(name, values).isPresent()) {
                throw new BadInputException(
                        Names.quote(name) + " is the name of a built-in view or a sheet; give your table another");
            }
        }
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        List<Headline> chosen = CustomHeadlines.chosen(evaluator);
        return chosen.isEmpty() && hasOnlyFormulas()
                ? CustomHeadlines.automatic(evaluator)
                : Lists.concat(evaluator.base().headlines(), chosen);
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        Evaluator own = evaluator.base();
        List<View> ownViews =
                views.stream().map(View::id).filter(own::has).map(own::view).toList();
        List<Diagnostic> notices = new ArrayList<>(base.notices(own, ownViews));
        if (CustomParameters.ALL.stream()
                .anyMatch(list -> !evaluator.values().entries(list).isEmpty())) {
            notices.addAll(new FormulaNotices(evaluator, evaluator.get(programs)).of(views));
        }
        ManyRunsView.in(evaluator)
                .filter(views::contains)
                .flatMap(runs -> new FormulaNotices(evaluator, evaluator.get(programs)).margins(runs))
                .ifPresent(notices::add);
        return List.copyOf(notices);
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return Lists.concat(base.advice(evaluator.base()), DataTips.of(evaluator));
    }

    private boolean hasOnlyFormulas() {
        return base.parameters().isEmpty();
    }

    /** Not before it is needed, so that listing the rulesets costs nothing. */
    private Declared declare() {
        List<ListParameter> lists = hasOnlyFormulas() ? CustomParameters.withBlankStart() : CustomParameters.ALL;
        ListParameter formulas = lists.get(CustomParameters.ALL.indexOf(CustomParameters.FORMULAS));
        List<Capability> capabilities = new ArrayList<>(base.capabilities());
        capabilities.add(new CustomEditorSupport(programs));
        capabilities.add(new CustomFormulaActions(programs, formulas));
        capabilities.add(new CustomHeadlineChoice());
        capabilities.add(new CustomSimulationEditing());
        capabilities.add(
                new CustomDataTables(programs, lists.get(CustomParameters.ALL.indexOf(CustomParameters.DATA))));
        capabilities.add(new CustomCellOverrides(programs));
        capabilities.add(new RenamePropagation(programs));
        if (base.capability(WorkbookCells.class).isPresent()) {
            capabilities.add((UnusedSettings) FormulaRuleset::notYetNeeded);
        }
        return new Declared(Lists.concat(base.parameters(), lists), List.copyOf(capabilities));
    }

    /** A workbook has sliders, views and headlines of its own, so most of the designer's lists stay out of sight until they are of use. */
    private static Set<String> notYetNeeded(Values values) {
        List<ListParameter> offered = values.entries(CustomParameters.FORMULAS).isEmpty()
                ? List.of(CustomParameters.FORMULAS)
                : List.of(CustomParameters.INPUTS, CustomParameters.TABLES, CustomParameters.LOOKUPS);
        return CustomParameters.ALL.stream()
                .filter(list -> values.entries(list).isEmpty() && !offered.contains(list))
                .map(ListParameter::id)
                .collect(Collectors.toSet());
    }
}
