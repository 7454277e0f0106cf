package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import levelwright.core.Lists;
import levelwright.formula.ProgramSource;
import levelwright.formula.SimulationOutline;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.evaluation.Computation;
import levelwright.formula.evaluation.Program;
import levelwright.formula.evaluation.RecentPrograms;
import levelwright.formula.results.Playing;
import levelwright.formula.results.RecentResults;
import levelwright.formula.syntax.Parser;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.FormulaArguments;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.SharedResult;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.ProgramSources;
import levelwright.rulesets.custom.parameters.SimulationParameters;

/**
 * Turns settings into {@link PresetFormulas}. Each evaluator keeps its own. This class also remembers the last few sets of
 * formula texts, so that a slider in any tab or baseline does not have them parsed again.
 */
public final class ProgramCache implements SharedResult<PresetFormulas> {

    private final Ruleset base;
    private final RecentPrograms recent = new RecentPrograms();

    private final RecentResults results = new RecentResults();

    /** The last outline, with all that it follows from. */
    private volatile Map.Entry<List<Object>, SimulationOutline> lastOutline =
            Map.entry(List.of(), SimulationOutline.NONE);

    private final Map<String, Set<String>> tablesByFormula = Collections.synchronizedMap(new WeakHashMap<>());

    public ProgramCache(Ruleset base) {
        this.base = base;
    }

    public Ruleset base() {
        return base;
    }

    @Override
    public Class<PresetFormulas> type() {
        return PresetFormulas.class;
    }

    @Override
    public PresetFormulas compute(Evaluator evaluator) {
        return over(evaluator.base(), evaluator.values(), List.of());
    }

    /** For an edit that has values and no evaluator yet. It waits for no simulation. */
    public PresetFormulas of(Values values) {
        Evaluator evaluator = new Evaluator(Settings.defaults(base).with(values), ComputationRunner.upTo(0));
        return over(evaluator, values, List.of());
    }

    /** The same formulas with one more table in front, which is no view. */
    public PresetFormulas withFirstTable(Evaluator evaluator, ProgramSource.TableDefinition table) {
        return over(evaluator.base(), evaluator.values(), List.of(table));
    }

    private PresetFormulas over(Evaluator evaluator, Values values, List<ProgramSource.TableDefinition> first) {
        BaseCells cells = new BaseCells(evaluator, viewsRead(evaluator.views(), values));
        List<ProgramSource.Formula> formulas = new ArrayList<>(ProgramSources.formulas(values));
        List<ProgramSource.Input> settings = new ArrayList<>(ProgramSources.settings(values, base.parameters()));
        FormulaArguments.of(base, values).ifPresent(given -> {
            given.derived().forEach(each -> formulas.add(new ProgramSource.Formula(each.getKey(), each.getValue())));
            // The names that the ruleset varies hold no number, so a table without such an axis gets an error.
            settings.add(new ProgramSource.Input(given.down().name(), Double.NaN));
            settings.add(new ProgramSource.Input(given.across().name(), Double.NaN));
        });
        ProgramSource source = new ProgramSource(
                ProgramSources.inputs(values),
                ProgramSources.lookups(values),
                ProgramSources.data(values),
                formulas,
                ProgramSources.simulations(values),
                Lists.concat(first, ProgramSources.tables(values)),
                ProgramSources.overrides(values),
                settings,
                cells.shapes(),
                cells.sheets(),
                cells.namedCells());
        Program program = recent.of(source);
        return new PresetFormulas(
                values,
                program,
                new Computation(
                        program,
                        cells,
                        evaluator::checkCancelled,
                        new Playing(results, values, !evaluator.isFinal(), evaluator::monitor)),
                Optional.of(cells));
    }

    /** A slider does not have it found again. */
    public SimulationOutline outline(Values values) {
        if (values.entries(SimulationParameters.LIST).isEmpty()) {
            return SimulationOutline.NONE;
        }
        List<Object> texts = List.of(
                values.get(SimulationParameters.LIST),
                values.get(CustomParameters.FORMULAS),
                values.get(CustomParameters.TABLES),
                CustomParameters.declared(values).stream()
                        .map(ListParameter::nameOf)
                        .toList(),
                values.entries(CustomParameters.DATA).stream()
                        .map(data -> data.dataTable(CustomParameters.NUMBERS).columns())
                        .toList());
        Map.Entry<List<Object>, SimulationOutline> known = lastOutline;
        if (!known.getKey().equals(texts)) {
            known = Map.entry(texts, of(values).program().outline());
            lastOutline = known;
        }
        return known.getValue();
    }

    /** Views are refined one at a time, so that the second finds the runs that the first has played. */
    synchronized void inTurn(Runnable refining) {
        refining.run();
    }

    /** Those of the base's views that the formulas and tables name. Only they are computed for the formulas. */
    public List<View> viewsRead(List<View> views, Values values) {
        if (views.isEmpty()) {
            return views;
        }
        Set<String> named = new HashSet<>();
        for (Values formula : values.entries(CustomParameters.FORMULAS)) {
            named.addAll(tablesNamedIn(formula.text(CustomParameters.FORMULA)));
            named.add(TableDirectory.key(formula.text(CustomParameters.VIEW)));
        }
        for (ProgramSource.Simulation simulation : ProgramSources.simulations(values)) {
            simulation.texts().forEach(text -> named.addAll(tablesNamedIn(text)));
            named.add(TableDirectory.key(simulation.stages()));
        }
        for (ProgramSource.TableDefinition table : ProgramSources.tables(values)) {
            named.addAll(tablesNamedIn(table.cell()));
            named.addAll(tablesNamedIn(table.columns()));
            named.add(TableDirectory.key(table.rows()));
            named.add(TableDirectory.key(table.across()));
        }
        return views.stream()
                .filter(view -> named.contains(TableDirectory.key(view.id())))
                .toList();
    }

    private Set<String> tablesNamedIn(String formula) {
        return tablesByFormula.computeIfAbsent(formula, Parser::tablesNamedIn);
    }
}
