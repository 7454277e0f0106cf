package levelwright.ui.tuning;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.solve.GoalSolver;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Goal;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.controls.SearchableMenu;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;

/** Asks a goal's questions, solves as they are answered, and applies the result as one undo step. */
final class GoalForm {
    /** A choice with more options, or longer ones, gets a menu. */
    private static final int MAX_BUTTONS = 3;

    private static final int MAX_LETTERS_ON_BUTTONS = 36;

    private final Goal goal;
    private final Settings start;
    private final List<Check> checks;
    private final SolutionPane preview;
    private final VBox asked = new VBox(14);
    private final Map<Group, FlowPane> groups = new HashMap<>();

    /** What each question's control holds, as it would be typed. */
    private final Map<Scalar, String> typed = new LinkedHashMap<>();

    private GoalForm(Palette palette, Document document, Goal goal) {
        this.goal = goal;
        start = document.settings();
        checks = CheckResult.binding(document.viewModel().checkResults());
        preview = new SolutionPane(palette, document, this::solve);
        goal.questions().forEach(this::add);
    }

    static void show(Dialogs dialogs, Palette palette, Document document, Goal goal) {
        GoalForm form = new GoalForm(palette, document, goal);
        form.preview.showBeside(
                Controls.scrolling(form.asked),
                dialogs,
                goal.title(),
                "tuning#" + Names.fold(goal.title()).replace(' ', '-'));
    }

    private void add(Scalar question) {
        typed.put(question, question.text(question.defaultValue()));
        Node control = control(question, text -> {
            typed.put(question, text);
            preview.solveSoon();
        });
        control.setId("answer-" + question.id());
        control.setAccessibleText(question.label());
        Group group = question.info().group();
        if (!group.title().isEmpty()) {
            groups.computeIfAbsent(group, this::addGroup).getChildren().add(control);
            return;
        }
        HBox line = Controls.row("list-buttons", control);
        if (!(control instanceof CheckBox)) {
            Label name = Controls.growing(Controls.fullWidth(new Label(question.label())));
            name.setMaxWidth(Double.MAX_VALUE);
            line.getChildren().add(0, name);
        }
        if (question instanceof NumberParameter number && !number.unit().isEmpty()) {
            line.getChildren().add(new Label(number.unit()));
        }
        Label help = Controls.paragraph("", "faint");
        Controls.setTextOrHide(help, question.info().help());
        asked.getChildren().add(Controls.column("aims", line, help));
    }

    private FlowPane addGroup(Group group) {
        FlowPane members = new FlowPane(12, 6);
        asked.getChildren().add(Controls.column("aims", new Label(group.title()), members));
        return members;
    }

    private static Node control(Scalar question, Consumer<String> answer) {
        if (question instanceof SwitchParameter toggle) {
            CheckBox box = new CheckBox(toggle.label());
            box.setMnemonicParsing(false);
            box.setSelected(toggle.initial());
            box.setOnAction(event -> answer.accept(Boolean.toString(box.isSelected())));
            return box;
        }
        if (question instanceof ChoiceParameter choice
                && (choice.options().size() > MAX_BUTTONS
                        || choice.options().stream()
                                        .mapToInt(option -> option.label().length())
                                        .sum()
                                > MAX_LETTERS_ON_BUTTONS)) {
            return menu(choice, answer);
        }
        if (question instanceof ChoiceParameter choice) {
            SegmentedButtons<Option> buttons =
                    new SegmentedButtons<>(choice.options(), Option::label, option -> answer.accept(option.id()));
            buttons.show(choice.options().get(0));
            return buttons;
        }
        TextField field = new LineField(question.text(question.defaultValue()));
        field.setPrefColumnCount(4);
        field.textProperty().subscribe((was, now) -> answer.accept(now));
        return field;
    }

    private static MenuButton menu(ChoiceParameter choice, Consumer<String> answer) {
        StringProperty shown = new SimpleStringProperty(choice.show(choice.defaultValue()));
        MenuButton menu = new SearchableMenu(() -> choice.options().stream()
                .map(option -> Controls.item(option.label(), () -> {
                    shown.set(option.label());
                    answer.accept(option.id());
                }))
                .toList());
        menu.setMnemonicParsing(false);
        menu.setMaxWidth(220);
        menu.textProperty().bind(shown);
        return menu;
    }

    private void solve() {
        Values answers = answers();
        preview.run(monitor -> SolutionPreview.of(
                GoalSolver.solve(start, goal.aim(new Evaluator(start, monitor), answers), checks, monitor),
                Optional.empty()));
    }

    private Values answers() {
        Values answers = Values.defaults(goal.questions());
        for (Map.Entry<Scalar, String> each : typed.entrySet()) {
            try {
                answers = answers.with(each.getKey(), each.getValue());
            } catch (BadInputException e) {
                throw new BadInputException(each.getKey().label() + ": " + e.reason());
            }
        }
        return answers;
    }
}
