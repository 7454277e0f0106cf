package levelwright.ui.settings.list;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.analysis.SearchVariable;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.document.StarredSettings;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.SettingsItem;

/** One slider for each of the designer's inputs, or for each of a workbook's cells that has one. A starred one is on top of the panel instead. */
public final class ListSliders extends VBox implements SettingsItem {
    private record Slider(Address address, String words) {}

    private final Document document;
    private final ListParameter list;
    private final VBox body = new VBox();
    private final Label note = Controls.paragraph("", "faint");
    private final Button edit;
    private List<Slider> sliders = List.of();
    private List<SettingRow> rows = List.of();

    public ListSliders(Document document, ListParameter list) {
        this.document = document;
        this.list = list;
        edit = EditListButton.of(new ListEdits(document, list), "Add or change " + Names.fold(list.label()));
        getChildren().addAll(body, Controls.column("list-head", note, edit));
        refresh();
    }

    public static boolean suits(ListParameter list) {
        return list instanceof ChangeList || list.sliderList().isPresent();
    }

    public static int count(ListParameter list, Values values) {
        return list instanceof ChangeList changes
                ? changes.keys().sliders(values).size()
                : list.sliderList().map(sliders -> values.entries(list).size()).orElse(0);
    }

    /** Whether a search finds one of such a list's sliders. */
    public static boolean hasMatch(ListParameter list, Values values, SettingFilter filter) {
        return suits(list) && slidersOf(list, values).stream().anyMatch(slider -> matches(slider, filter));
    }

    @Override
    public void refresh() {
        Values values = document.values();
        // A row must not be replaced in the middle of its drag.
        List<Slider> now = document.draggingProperty().get()
                ? sliders
                : slidersOf(list, values).stream()
                        .filter(slider -> !StarredSettings.has(document.preset(), slider.address()))
                        .toList();
        if (!now.equals(sliders)) {
            sliders = now;
            rows = now.stream()
                    .map(Slider::address)
                    .map(address ->
                            new SettingRow(new DocumentBinding(document, address.parameter(), () -> address), false))
                    .toList();
            body.getChildren().setAll(rows);
        }
        rows.forEach(SettingRow::refresh);
        int entries = values.entries(list).size();
        if (list instanceof ChangeList) {
            note.setText("Select any typed number on a sheet, and choose Make a slider.");
            edit.setText(Numbers.count(entries, "changed cell", "changed cells"));
            Controls.setShown(edit, entries > 0);
        } else {
            Controls.setTextOrHide(
                    note,
                    entries > SearchVariable.MAX_ENTRIES
                            ? "Only the first " + SearchVariable.MAX_ENTRIES + " have sliders."
                            : "");
        }
    }

    @Override
    public void filter(SettingFilter filter) {
        for (int index = 0; index < rows.size(); index++) {
            Controls.setShown(rows.get(index), filter.finds(list) || matches(sliders.get(index), filter));
        }
    }

    private static boolean matches(Slider slider, SettingFilter filter) {
        return filter.finds(slider.words()) || filter.finds(slider.address().parameter());
    }

    private static List<Slider> slidersOf(ListParameter list, Values values) {
        if (list instanceof ChangeList changes) {
            return changes.keys().sliders(values).stream()
                    .map(address -> new Slider(address, address.key()))
                    .toList();
        }
        List<Values> entries = values.entries(list);
        return IntStream.range(0, Math.min(entries.size(), SearchVariable.MAX_ENTRIES))
                .mapToObj(index -> {
                    Values entry = entries.get(index);
                    Scalar slider = list.sliderList().orElseThrow().slider().apply(entry);
                    return new Slider(
                            new Address.Field(list, index, slider),
                            ListParameter.nameOf(entry) + " " + list.title(entry));
                })
                .toList();
    }
}
