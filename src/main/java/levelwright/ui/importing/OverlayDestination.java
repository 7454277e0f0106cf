package levelwright.ui.importing;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Overlay;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.ruleset.Evaluator;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;

/** Imports two columns as an overlay on a curve. */
final class OverlayDestination implements ImportDestination {
    private final Document document;
    private final Evaluator evaluator;
    private final List<Overlay.Target> targets;
    private final Listener listener;
    private final TextField name = new TextField();
    private final Node nameLine = Controls.row("form-line", Controls.fullWidth(new Label("Name in the legend")), name);
    private Overlay.Target target;
    private OverlayImport columns;

    private OverlayDestination(Document document, List<Overlay.Target> targets, Sheet sheet, Listener listener) {
        this.document = document;
        this.targets = targets;
        this.listener = listener;
        evaluator = document.viewModel().evaluator();
        target = targets.get(0);
        columns = OverlayImport.guess(sheet, table(), curve(target));
        name.setId("import-name");
        name.setAccessibleText("Name in the legend");
        name.textProperty().subscribe((was, now) -> listener.outcomeChanged().run());
    }

    /** Empty if no chart of the view in sight plots a column. */
    static Optional<OverlayDestination> of(Document document, Sheet sheet, Listener listener) {
        DocumentViewModel model = document.viewModel();
        Table table = model.evaluator().table(model.view());
        List<Overlay.Target> targets = table.error().isEmpty() && !table.rows().isEmpty()
                ? ViewCharts.targets(
                        model.evaluator(), model.view(), model.selection(table).orElse(new Position(0, 0)))
                : List.of();
        return targets.isEmpty()
                ? Optional.empty()
                : Optional.of(new OverlayDestination(document, targets, sheet, listener));
    }

    /** Whether a heading names the view's rows, as "Level" does. */
    boolean fitsWell() {
        return columns.namesKeys(table());
    }

    @Override
    public void start(Sheet sheet, OptionalInt header) {
        columns = header.isPresent()
                ? OverlayImport.guess(sheet, header.getAsInt(), table(), curve(target))
                : OverlayImport.guess(sheet, table(), curve(target));
    }

    @Override
    public void reread(Sheet sheet) {
        columns = new OverlayImport(sheet, columns.header(), columns.keys(), columns.values());
    }

    @Override
    public int header() {
        return columns.header();
    }

    @Override
    public List<Node> controls() {
        name.setPromptText(unusedName());
        MenuButton curves = Controls.menu(
                "Over: " + curve(target).title(), targets, each -> curve(each).title(), each -> {
                    target = each;
                    listener.choicesChanged().run();
                });
        curves.setId("import-curve");
        return List.of(curves, nameLine);
    }

    @Override
    public MenuButton columnMenu(int column) {
        String key = table().key().label();
        MenuButton menu = Controls.menu(() -> List.of(
                Controls.item(key, () -> use(column, column == columns.values() ? columns.keys() : columns.values())),
                Controls.item(
                        "Your figures",
                        () -> use(column == columns.keys() ? columns.values() : columns.keys(), column))));
        menu.setText(column == columns.keys() ? key : column == columns.values() ? "Your figures" : "Leave out");
        return menu;
    }

    @Override
    public List<String> describe() {
        OverlayImport.Result read = columns.read(table(), target);
        boolean replaces = takenNames().contains(legend());
        return Stream.concat(
                        Stream.of(Numbers.count(read.overlay().points().size(), "point", "points") + " will be drawn"
                                + (replaces ? " in place of your overlay " + Names.quote(legend()) : "")
                                + ", and saved with the preset"),
                        read.notes().stream())
                .toList();
    }

    @Override
    public String apply() {
        Overlay overlay = new Overlay(
                legend(), target, columns.read(table(), target).overlay().points());
        document.edit("overlay", document.preset().with(overlay));
        return "Added the overlay " + overlay.name();
    }

    @Override
    public boolean readsChances() {
        return curve(target).format() == Format.CHANCE || curve(target).format() == Format.CHANCE_POINTS;
    }

    private void use(int keys, int values) {
        columns = columns.with(keys, values);
        listener.choicesChanged().run();
    }

    private String legend() {
        return name.getText().isBlank() ? unusedName() : name.getText().strip();
    }

    /** The figures' heading, with a number if an overlay on this curve has that name. */
    private String unusedName() {
        return columns.values() < 0
                ? ""
                : Names.unused(
                        columns.sheet().title(columns.header(), columns.values()),
                        takenNames().stream().map(Names::fold).collect(Collectors.toCollection(HashSet::new)));
    }

    private List<String> takenNames() {
        return document.preset().overlays().stream()
                .filter(overlay -> overlay.target().equals(target))
                .map(Overlay::name)
                .toList();
    }

    private Table table() {
        return evaluator.table(target.view());
    }

    private Column curve(Overlay.Target of) {
        return evaluator.table(of.view()).columnWith(of.column());
    }
}
