package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.binding.Symbol;
import levelwright.formula.function.Calculation;
import levelwright.formula.function.ExpressionCompiler;
import levelwright.formula.results.Results;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import org.jspecify.annotations.Nullable;

/** Turns the formulas of one turn into nodes. The named formulas that change from turn to turn are written out in it. */
final class TurnCompiler {
    private final Player player;
    final TurnScope scope;
    private final Graph graph;

    /** The named formulas as the values stand. */
    private final Map<Symbol.Formula, Node> named = new HashMap<>();

    TurnCompiler(Player player, TurnScope scope) {
        this.player = player;
        this.scope = scope;
        graph = scope.graph;
    }

    /** The outer scope is that of the turn in which it is played. */
    static Model model(Player player, BoundSimulation simulation, @Nullable TurnCompiler outer) {
        List<Node> inputs = new ArrayList<>();
        Graph first = new Graph();
        for (int i = 0; outer == null && i < player.inputs.size(); i++) {
            inputs.add(first.variable(Node.Role.INPUT, i));
        }
        // An inner simulation starts within the outer turn, and so shares that turn's named rolls.
        TurnCompiler starting = new TurnCompiler(
                player, new TurnScope(simulation, -1, outer, outer == null ? first : outer.graph, inputs));
        List<Node> starts = starting.goDown(simulation.starts()).stream()
                .map(start -> outer == null ? start : first.imported(start, inputs))
                .toList();
        List<String> names = player.around.stages(simulation);
        List<Turn> stages = new ArrayList<>();
        for (int stage = 0; stage < names.size(); stage++) {
            TurnCompiler turn = new TurnCompiler(player, new TurnScope(simulation, stage, outer, new Graph(), inputs));
            List<Node> values = turn.goDown(simulation.nexts());
            Node until = turn.compile(simulation.until().expression(), simulation.until());
            stages.add(turn(player, turn.graph, values, until));
        }
        return new Model(
                simulation.name(),
                simulation.source().results().subList(0, starts.size()),
                turn(player, first, starts, first.constant(1)),
                stages,
                simulation.hasStages() ? names : List.of(),
                inputs,
                simulation.source().sampled());
    }

    private static Turn turn(Player player, Graph graph, List<Node> values, Node until) {
        BiFunction<Builtin, List<Node>, Node> calls =
                (function, operands) -> graph.call(player.calls.function(function, operands.size()), operands);

        // AND of one value turns a blank into 0, and text into a fault.
        return new Turn(
                Lists.concat(values, List.of(until.isTest() ? until : calls.apply(Builtin.AND, List.of(until)))),
                calls);
    }

    private List<Node> goDown(List<BoundFormula> formulas) {
        for (int i = 0; i < formulas.size(); i++) {
            scope.set(i, compile(formulas.get(i).expression(), formulas.get(i)));
            named.clear();
        }
        return scope.values();
    }

    private Node compile(Expression expression, BoundFormula formula) {
        player.countCompiled();
        if (expression instanceof Expression.Constant constant) {
            return graph.constant(constant.value());
        }
        if (expression instanceof Expression.Text text) {
            return graph.constant(player.around.pool().text(text.text(), player.around.work()));
        }
        if (expression instanceof Expression.Name name) {
            return name(formula, name.reference());
        }
        if (expression instanceof Expression.Chain chain) {
            Node value = compile(chain.first(), formula);
            for (Expression.Link link : chain.links()) {
                value = graph.call(
                        player.calls.operator(link.operator(), chain.inFloats()),
                        List.of(value, compile(link.operand(), formula)));
            }
            return value;
        }
        if (expression instanceof Expression.Cells cells) {
            BoundSimulation inner = player.simulations.of(formula.symbols().get(cells.reference()));
            return inner == null ? asWritten(cells, formula) : result(inner, cells, formula);
        }
        return call((Expression.Call) expression, formula);
    }

    private Node name(BoundFormula formula, int reference) {
        Node given = given(formula, reference);
        if (given != null) {
            return given;
        }
        if (formula.symbols().get(reference) instanceof Symbol.Formula used
                && scope.changes(used, player.simulations)) {
            return named(used);
        }
        int input = player.inputs.indexOf(formula.references().get(reference).key());
        if (input >= 0) {
            return input(input);
        }
        double value = player.around.outside(formula.references().get(reference));
        return Packed.isRoll(value)
                ? graph.call(player.calls.outsideRoll(), List.of(graph.constant(value)))
                : graph.constant(value);
    }

    private Node input(int index) {
        return scope.outer == null ? graph.variable(Node.Role.INPUT, index) : scope.imported(scope.outer.input(index));
    }

    /** What this simulation, or one around it, means by a name. */
    private @Nullable Node given(BoundFormula formula, int reference) {
        Node own = scope.find(
                player.simulations.keysOf(formula, reference), formula.symbols().get(reference), player.around);
        Node outer = own != null || scope.outer == null ? null : scope.outer.given(formula, reference);
        return outer == null ? own : scope.imported(outer);
    }

    private Node named(Symbol.Formula used) {
        // What only the outer values change is worked out once, and not in each inner turn.
        if (scope.outer != null && !player.simulations.changes(used, scope.ownNames)) {
            return scope.imported(scope.outer.named(used));
        }
        Node known = named.get(used);
        if (known == null) {
            BoundFormula definition = player.simulations.definition(used);
            known = compile(definition.expression(), definition);
            named.put(used, known);
        }
        return known;
    }

    private Node call(Expression.Call call, BoundFormula formula) {
        Builtin function = call.function();
        List<Expression> written = call.arguments();
        if (function.rollsDice()) {
            return once(call, () -> asWritten(call, formula));
        }
        if (function == Builtin.LOOKUP
                || function == Builtin.INTERPOLATE
                || IntStream.range(0, written.size()).anyMatch(i -> isRange(call, i))) {
            return asWritten(call, formula);
        }
        if (function.summarisesRolls()) {
            return summary(call, formula);
        }
        List<Node> operands = new ArrayList<>();
        for (Expression argument : written) {
            operands.add(compile(argument, formula));
        }
        return switch (function) {
            case IF ->
                function(
                        function, operands.size() == 3 ? operands : Lists.concat(operands, List.of(graph.constant(0))));
            case IFS -> firstThatHolds(operands);
            case AND, OR, MIN, MAX ->
                operands.size() == 1
                        ? function(function, operands)
                        : operands.stream()
                                .reduce((left, right) -> function(function, List.of(left, right)))
                                .orElseThrow();
            default -> function(function, operands);
        };
    }

    private Node function(Builtin function, List<Node> operands) {
        return graph.call(player.calls.function(function, operands.size()), operands);
    }

    private Node firstThatHolds(List<Node> pairs) {
        Node rest = graph.constant(ErrorCause.NO_TEST_HOLDS.fault());
        for (int i = pairs.size() - 2; i >= 0; i -= 2) {
            rest = function(Builtin.IF, List.of(pairs.get(i), pairs.get(i + 1), rest));
        }
        return rest;
    }

    /** Dice are rolled, and a simulation is played, where the turn first meets them. */
    private Node once(Object roll, Supplier<Node> first) {
        Node known = graph.rolled.get(roll);
        if (known == null) {
            known = first.get();
            graph.rolled.put(roll, known);
        }
        return known;
    }

    private static boolean isRange(Expression.Call call, int index) {
        return call.arguments().get(index) instanceof Expression.Cells cells
                && (cells.isRange() || call.function().needsRange(index));
    }

    private Node asWritten(Expression expression, BoundFormula formula) {
        List<Node> operands = new ArrayList<>();
        UnaryOperator<Expression> operand = part -> {
            if (part instanceof Expression.Text) {
                return part;
            }
            operands.add(compile(part, formula));
            return new Expression.Name(operands.size() - 1);
        };
        Expression template;
        if (expression instanceof Expression.Call call) {
            boolean ofLookup = call.function() == Builtin.LOOKUP || call.function() == Builtin.INTERPOLATE;
            List<Expression> arguments = new ArrayList<>();
            for (Expression argument : call.arguments()) {
                int i = arguments.size();
                arguments.add(
                        isRange(call, i)
                                ? withKeys((Expression.Cells) argument, operand, formula)
                                : ofLookup && i == 0 ? argument : operand.apply(argument));
            }
            template = new Expression.Call(call.function(), arguments);
        } else {
            template = withKeys((Expression.Cells) expression, operand, formula);
        }
        return graph.call(player.calls.asWritten(expression, template, formula), operands);
    }

    private Expression withKeys(Expression.Cells cells, UnaryOperator<Expression> key, BoundFormula formula) {
        if (player.simulations.of(formula.symbols().get(cells.reference())) != null) {
            throw new WorkBudget.Exceeded(
                    "a range of a simulation's results inside another simulation (read them one by one)");
        }
        UnaryOperator<Expression.Selector> keys = selector -> selector instanceof Expression.Span span
                ? new Expression.Span(key.apply(span.first()), key.apply(span.last()))
                : selector instanceof Expression.One one ? new Expression.One(key.apply(one.key())) : selector;
        return new Expression.Cells(
                cells.reference(), keys.apply(cells.rows()), keys.apply(cells.columns()), cells.from(), cells.to());
    }

    private Node result(BoundSimulation simulation, Expression.Cells cells, BoundFormula formula) {
        Node row = compile(((Expression.One) cells.rows()).key(), formula);
        Node column = compile(((Expression.One) cells.columns()).key(), formula);
        if (!row.isConstant() || !column.isConstant() || !Packed.isText(column.constant())) {
            throw new WorkBudget.Exceeded("a stage or value of " + Names.quote(simulation.name())
                    + " that changes from turn to turn (name each one, and choose with IF)");
        }
        double stage = player.around.findStage(simulation, row.constant());
        int value = simulation.resultCalled(player.around.pool().textOf(column.constant()));
        if (Packed.isFault(stage) || value < 0) {
            return graph.constant(value < 0 ? ErrorCause.NO_SUCH_CELL.fault() : stage);
        }
        Node played = once(simulation, () -> {
            Model model = model(player, simulation, this);
            return new Node(new Node.Inner(model, player.calls.siteOf(simulation)), model.inputs());
        });
        List<Results.Place> wanted = ((Node.Inner) played.operation).wanted;
        Results.Place place = new Results.Place((int) stage, value);
        if (!wanted.contains(place)) {
            wanted.add(place);
        }
        return graph.add(new Node.InnerResult(wanted.indexOf(place)), List.of(played));
    }

    /** MEAN, CHANCE or PERCENTILE as the values stand. Their roll is a simulation of one turn, played for each set of values that it reads. */
    private Node summary(Expression.Call call, BoundFormula formula) {
        List<Node> inputs = new ArrayList<>();
        TurnCompiler inside = new TurnCompiler(player, new TurnScope(null, 0, this, new Graph(), inputs));
        Node roll = inside.compile(call.arguments().get(0), formula);
        Graph first = new Graph();
        Turn start = turn(player, first, List.of(first.constant(0)), first.constant(1));
        Turn turn = turn(player, inside.graph, List.of(roll), inside.graph.constant(1));
        Model model = new Model(
                formula.name(), List.of(call.function().word()), start, List.of(turn), List.of(), inputs, false);
        List<Node> operands = new ArrayList<>(inputs);
        List<Expression> arguments = new ArrayList<>(List.of(new Expression.Name(0)));
        if (call.arguments().size() > 1) {
            operands.add(compile(call.arguments().get(1), formula));
            arguments.add(new Expression.Name(1));
        }
        Calculation summary = ExpressionCompiler.compile(new Expression.Call(call.function(), arguments));
        Calculation calculation = (frame, row) -> {
            double[] given = ((Call.Evaluation) frame).values;
            Call.Evaluation second = ((Call.Evaluation) frame).withOperands(2);
            second.values[0] = second.loose(player.rollOf(model, Arrays.copyOf(given, inputs.size())));
            second.values[1] = given.length > inputs.size() ? given[inputs.size()] : 0;
            return summary.at(second, row);
        };
        return graph.call(new Call(calculation, Call.Nature.COSTLY, null, 0, List.of(), player.around), operands);
    }
}
