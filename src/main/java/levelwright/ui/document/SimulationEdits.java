package levelwright.ui.document;

import levelwright.parameter.ListParameter;
import levelwright.ruleset.capability.SimulationEditing;

/** Adds a document's simulations, and opens one in its editor. */
public record SimulationEdits(Document document, SimulationEditing editing) {
    public static SimulationEdits of(Document document) {
        return new SimulationEdits(
                document,
                document.preset().ruleset().capability(SimulationEditing.class).orElseThrow());
    }

    public static boolean isList(Document document, ListParameter list) {
        return document.preset()
                .ruleset()
                .capability(SimulationEditing.class)
                .filter(editing -> editing.list().equals(list))
                .isPresent();
    }

    public ListEdits entries() {
        return new ListEdits(document, editing.list());
    }

    /** The place of the simulation whose own view is in sight, or -1. */
    public int inSight() {
        return document.values().entries(editing.list()).stream()
                .map(ListParameter::nameOf)
                .toList()
                .indexOf(document.viewModel().view().id());
    }

    public void add(SimulationEditing.Template template) {
        document.edit(
                "add a simulation",
                StarredSettings.withNewSliders(
                        document.preset(),
                        template.addTo().apply(document.settings()).values()));
        open(entries().entries().size() - 1);
    }

    /** Its own view lies behind the editor, if it has one. */
    public void open(int index) {
        entries().select(index);
        String name = ListParameter.nameOf(entries().entries().get(index));
        if (document.viewModel().evaluator().has(name)) {
            document.viewModel().showBehindList(name);
        }
        entries().open();
    }
}
