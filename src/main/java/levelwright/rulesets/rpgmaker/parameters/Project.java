package levelwright.rulesets.rpgmaker.parameters;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.rpgmaker.data.ActorClass;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.io.Place;
import levelwright.rpgmaker.io.ProjectCopy;

/** A preset's copy of a project, read: the game as the files have it, and its tables. */
public final class Project {
    /** What a designer calls one value, such as Fen king's Max HP. */
    public record Label(String row, String column) {
        @Override
        public String toString() {
            return row + ", " + column;
        }
    }

    public final ProjectCopy copy;
    public final Game game;
    /** Those of its actors, the starting party's first. They are the entries of the list of classes. */
    public final List<ActorClass> classes;

    public final List<ProjectTable> tables;

    /** No bytes are no project. */
    public Project(byte[] bytes) {
        copy = new ProjectCopy(bytes);
        game = copy.game(Map.of(), variable -> 0);
        classes = Lists.concat(game.startingParty(), game.actors().all()).stream()
                .filter(actor -> !actor.name().isBlank() || game.startingParty().contains(actor))
                .map(actor -> actor.actorClass().id())
                .distinct()
                .map(game.classes()::get)
                .toList();
        tables = new ProjectTables(copy, game).all(classes);
    }

    public Optional<ProjectTable> table(String id) {
        return Names.find(id, tables, ProjectTable::id);
    }

    /** The place of one of the four numbers of a class's EXP curve. */
    public static Place expPlace(ActorClass actorClass, int number) {
        return Place.of("Classes", actorClass, "expParams/" + number);
    }

    /** Every value that can be written, in the order of the tables. */
    public Map<Place, Label> labels() {
        Map<Place, Label> labels = new LinkedHashMap<>();
        for (ProjectTable table : tables) {
            for (ProjectTable.Row row : table.rows()) {
                for (int column = 0; column < table.fields().size(); column++) {
                    Label label =
                            new Label(row.title(), table.fields().get(column).title());
                    row.places()
                            .get(column)
                            .filter(place -> !place.isStandIn())
                            .ifPresent(place -> labels.put(place, label));
                }
            }
        }
        for (ActorClass each : classes) {
            for (int number = 0; number < GameParameters.EXP_CURVE.size(); number++) {
                labels.put(
                        expPlace(each, number),
                        new Label(
                                each.title(),
                                GameParameters.EXP_CURVE.get(number).label()));
            }
        }
        return labels;
    }

    /** The list of classes, as the project has them. */
    List<Values> classEntries() {
        Set<String> taken = new HashSet<>();
        List<Values> entries = new ArrayList<>();
        for (ActorClass each : classes) {
            Values entry = GameParameters.CLASSES
                    .blank(1)
                    .with(ListParameter.NAME, Names.unused(each.title().strip(), taken));
            for (int number = 0; number < GameParameters.EXP_CURVE.size(); number++) {
                entry = entry.with(
                        GameParameters.EXP_CURVE.get(number), ProjectTables.cellOf(copy.at(expPlace(each, number))));
            }
            entries.add(entry);
        }
        return entries.isEmpty() ? GameParameters.CLASSES.initial() : entries;
    }

    /** Refuses settings that do not fit this project. */
    public void check(Values values) {
        Function<List<Values>, List<String>> names =
                entries -> entries.stream().map(ListParameter::nameOf).toList();
        if (!classes.isEmpty()
                && !names.apply(values.entries(GameParameters.CLASSES)).equals(names.apply(classEntries()))) {
            throw new BadInputException(
                    "the classes are your project's; add, remove or rename one in RPG Maker, and reload");
        }
        tables.forEach(table -> table.check(table.dataIn(values)));
        StageList.stages(values.entries(StageList.LIST), game);
    }
}
