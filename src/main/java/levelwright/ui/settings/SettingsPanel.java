package levelwright.ui.settings;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.ruleset.SettingGuide;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.document.SimulationEdits;
import levelwright.ui.document.StarredSettings;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.settings.list.ListSliders;
import levelwright.ui.settings.list.MatrixCell;
import levelwright.ui.settings.list.MatrixEditor;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A document's settings under a search field: the starred ones, then those for the work in hand, and all the others folded
 * under one heading.
 */
public final class SettingsPanel extends VBox {
    private static final double MAX_STARRED_SHARE = 0.62;

    /** A list with no more sliders than this stays in sight whole, so none of them needs to be brought up. */
    private static final int FEW_SLIDERS = 8;

    /** The groups that are open in sight, above and below the settings that move the selected number. */
    private record Layout(List<Group> above, List<Group> below) {
        boolean has(Group group) {
            return above.contains(group) || below.contains(group);
        }
    }

    private final Document document;
    private final Map<Group, List<Parameter>> groups;
    private final Map<Group, SettingsSection> sections = new HashMap<>();
    private final CustomTextField search = (CustomTextField) TextFields.createClearableTextField();
    private final HeadedRows starred;
    private final HeadedRows moving;
    private final SelectionFollower follower;
    private final VBox above = new VBox();
    private final VBox below = new VBox();
    private final VBox others = Controls.column("other-settings");
    private final FoldButton othersHeader = new FoldButton("All other settings", this::toggleOthers);
    private final Label nothingFound = Controls.paragraph("No setting matches.", "faint", "section-note");
    private final VBox content;
    private final ScrollPane scroller;
    private Layout layout = new Layout(List.of(), List.of());
    private SettingFilter filter = SettingFilter.of("");
    private boolean othersOpen;

    public SettingsPanel(Document document) {
        this.document = document;
        getStyleClass().add("settings-panel");
        groups = document.preset().ruleset().parameters().stream()
                .filter(parameter -> !parameter.info().isInternal())
                .collect(Collectors.groupingBy(
                        parameter -> parameter.info().group(), LinkedHashMap::new, Collectors.toList()));
        starred = new HeadedRows(document, "starred");
        moving = new HeadedRows(document, "moving");
        follower = new SelectionFollower(document, this::outOfSight, this::isInUse, () -> keepingFocus(this::refresh));
        othersHeader.setId("other-settings");
        content = new VBox(above, moving, below, othersHeader, others, nothingFound);
        scroller = Controls.growing(Controls.scrolling(content));
        // The sections take whatever room is left, so they must not squeeze the starred ones.
        scroller.setPrefHeight(0);
        ScrollPane top = Controls.scrolling(new VBox(starred));
        top.setMinHeight(0);
        top.maxHeightProperty().bind(heightProperty().multiply(MAX_STARRED_SHARE));
        top.managedProperty().bind(starred.managedProperty());
        top.visibleProperty().bind(starred.visibleProperty());
        Controls.setShown(nothingFound, false);
        search.setId("find-setting");
        search.setPromptText("Find a setting…");
        search.setLeft(new FontIcon(Feather.SEARCH));
        search.textProperty().subscribe((was, text) -> {
            filter = SettingFilter.of(text);
            arrange();
            scroller.setVvalue(0);
        });
        search.setOnAction(event -> focusFirstSlider());
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
            }
        });
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe((was, focused) -> scrollTo(focused));
        getChildren().addAll(Controls.column("search-box", search), top, scroller);
    }

    public void refresh() {
        Set<String> hidden = SettingGuide.hiddenIn(document.settings());
        Predicate<Address> shown = address -> !(address instanceof Address.TopLevel
                && hidden.contains(address.parameter().id()));
        List<Address> stars = StarredSettings.addresses(document.preset());
        starred.show("Starred", stars.stream().filter(shown).toList());
        moving.show(
                follower.title(),
                follower.addresses().stream()
                        .filter(shown.and(address -> !stars.contains(address)))
                        .toList());
        Layout wanted = wantedLayout();
        if (!wanted.equals(layout)) {
            layout = wanted;
            arrange();
        }
        refreshSections(hidden);
        follower.refresh();
    }

    /** Stops the search for settings, while the tab is hidden. */
    public void stop() {
        follower.stop();
    }

    /** Brings one setting into sight. */
    public void show(Address address) {
        if (!(address instanceof Address.Field field)) {
            search.setText(address.parameter().label());
            return;
        }
        search.clear();
        Group group = field.list().info().group();
        othersOpen |= !layout.has(group);
        arrange();
        section(group).setOpen(true);
        scrollToTop(section(group));
        ListEdits edits = new ListEdits(document, field.list());
        edits.select(field.index());
        // The panel has only some fields of such lists.
        if (SimulationEdits.isList(document, field.list())) {
            SimulationEdits.of(document).open(field.index());
        } else if (MatrixEditor.suits(field.list())
                || (ListSliders.suits(field.list()) && !field.isSliderListField())) {
            edits.open();
        }
    }

    public void selectEntry(Group group, int index) {
        keepingFocus(() -> Optional.ofNullable(sections.get(group)).ifPresent(section -> section.selectEntry(index)));
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** The first that is in sight. A cell of a matrix counts as a slider. */
    public void focusFirstSlider() {
        applyCss();
        layout();
        double top = scroller.localToScene(0, 0).getY();
        Stream.concat(
                        sliders(starred),
                        sliders(content)
                                .filter(slider -> slider.localToScene(0, 0).getY() >= top))
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private Layout wantedLayout() {
        List<Group> first = new ArrayList<>();
        List<Group> last = new ArrayList<>();
        for (ListParameter list : document.preset().ruleset().lists()) {
            int sliders = ListSliders.count(list, document.values());
            if (sliders > FEW_SLIDERS) {
                // A preset with stars has said which of its many sliders matter.
                if (starred.addresses().noneMatch(Address.Field.class::isInstance)) {
                    last.add(list.info().group());
                }
            } else if (sliders > 0
                    || list instanceof ChangeList
                    || (MatrixEditor.suits(list) && !SettingGuide.isFixed(list, document.settings()))) {
                first.add(list.info().group());
            } else if ((document.formulas().isOf(list) || SimulationEdits.isList(document, list))
                    && !document.values().entries(list).isEmpty()) {
                last.add(list.info().group());
            }
        }
        View view = document.viewModel().view();
        Stream.concat(view.heading().editor().stream(), view.entries().stream())
                .filter(group -> groups.containsKey(group) && !last.contains(group))
                .forEach(first::add);
        return new Layout(first.stream().distinct().toList(), last);
    }

    /** A search looks through the folded settings too. Their sections are made when they are first needed. */
    private void arrange() {
        boolean searching = !filter.words().isEmpty();
        sections.entrySet().removeIf(each -> each.getValue().folds() == layout.has(each.getKey()));
        List<Group> rest = othersOpen || searching
                ? groups.keySet().stream().filter(group -> !layout.has(group)).toList()
                : List.of();
        fill(above, layout.above());
        fill(below, layout.below());
        fill(others, rest);
        othersHeader.setOpen(othersOpen);
        Controls.setShown(othersHeader, !searching);
        refreshSections(SettingGuide.hiddenIn(document.settings()));
        long found = sections.values().stream()
                .filter(section -> section.filter(filter))
                .count();
        found += Stream.of(starred, moving).filter(rows -> rows.filter(filter)).count();
        Controls.setShown(nothingFound, searching && found == 0);
    }

    private void fill(VBox box, List<Group> wanted) {
        List<SettingsSection> now = wanted.stream().map(this::section).toList();
        if (!box.getChildren().equals(now)) {
            box.getChildren().setAll(now);
        }
    }

    private SettingsSection section(Group group) {
        return sections.computeIfAbsent(
                group,
                key -> new SettingsSection(document, group, requireNonNull(groups.get(group)), !layout.has(group)));
    }

    private void refreshSections(Set<String> hidden) {
        Set<String> elsewhere = new HashSet<>(hidden);
        Stream.concat(starred.addresses(), moving.addresses())
                .filter(Address.TopLevel.class::isInstance)
                .forEach(address -> elsewhere.add(address.parameter().id()));
        document.viewModel().editedList().filter(MatrixEditor::suits).ifPresent(list -> elsewhere.add(list.id()));
        sections.values().forEach(section -> section.refresh(elsewhere));
    }

    private void toggleOthers() {
        othersOpen = !othersOpen;
        arrange();
        if (othersOpen) {
            scrollToTop(othersHeader);
        }
    }

    /** The settings that have no control in sight above those that follow the selection. Any thread may use the answer. */
    private Predicate<Address> outOfSight() {
        List<Group> open = layout.above();
        List<Address> stars = starred.addresses().toList();
        Settings settings = document.settings();
        return address -> {
            if (stars.contains(address)) {
                return false;
            }
            if (address instanceof Address.Field field) {
                return MatrixEditor.suits(field.list())
                        ? !SettingGuide.isMainField(field.parameter(), settings)
                        : !open.contains(field.list().info().group());
            }
            Parameter owner = address instanceof Address.Keyed keyed ? keyed.list() : address.parameter();
            return !open.contains(owner.info().group());
        };
    }

    private boolean isInUse() {
        boolean typing = ValueField.pendingIn(getScene()).isPresent();
        boolean wouldShift = moving.isHover() || below.isHover() || others.isHover();
        return typing || wouldShift || document.draggingProperty().get();
    }

    /** For a change that may remove the control that has the focus. */
    private void keepingFocus(Runnable change) {
        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        change.run();
        if (focused != null && focused.getScene() == null) {
            focusFirstSlider();
        }
    }

    private void scrollToTop(Node node) {
        scroller.applyCss();
        scroller.layout();
        Controls.scrollTo(scroller, node);
    }

    private static Stream<Node> sliders(Node node) {
        if (!node.isVisible() || !(node instanceof Parent parent)) {
            return Stream.empty();
        }
        return node instanceof Slider || (node instanceof MatrixCell && node.isFocusTraversable())
                ? Stream.of(node)
                : parent.getChildrenUnmodifiable().stream().flatMap(SettingsPanel::sliders);
    }

    /** A control that the keys have reached must be in sight, or they would change a setting unseen. */
    private void scrollTo(@Nullable Node focused) {
        if (focused == null
                || !focused.isFocusVisible()
                || Stream.iterate(focused, Objects::nonNull, Node::getParent).noneMatch(content::equals)) {
            return;
        }
        Controls.keepInSight(scroller, focused, 30);
    }
}
