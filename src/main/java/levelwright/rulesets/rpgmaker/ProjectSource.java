package levelwright.rulesets.rpgmaker;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.parameter.FileParameter;
import levelwright.parameter.Values;
import levelwright.rpgmaker.io.ProjectCopy;
import levelwright.rpgmaker.io.ProjectFolder;
import levelwright.ruleset.View;
import levelwright.ruleset.source.SourceProject;
import levelwright.rulesets.rpgmaker.parameters.GameParameters;
import levelwright.rulesets.rpgmaker.parameters.Project;
import levelwright.rulesets.rpgmaker.parameters.ProjectReload;
import levelwright.rulesets.rpgmaker.parameters.ProjectTable;
import levelwright.rulesets.rpgmaker.parameters.Setups;
import levelwright.rulesets.rpgmaker.parameters.Tuning;
import levelwright.rulesets.rpgmaker.views.PresentedTable;
import levelwright.table.Table;

/** Opens an RPG Maker project, reloads it, and writes into it. */
record ProjectSource(Setups setups) implements SourceProject {
    @Override
    public String noun() {
        return "project";
    }

    @Override
    public boolean accepts(Path path) {
        return ProjectFolder.recognises(path);
    }

    @Override
    public byte[] read(Path path, ProgressMonitor monitor) {
        return BadInputException.withPlace(path.toString(), () -> ProjectCopy.of(ProjectFolder.at(path), monitor));
    }

    @Override
    public Values open(Values defaults, Path path, byte[] bytes, ProgressMonitor monitor) {
        return reload(defaults, path, bytes, Merge.THEIRS, monitor).values();
    }

    @Override
    public String title(Values values) {
        String title = ownTitle(values);
        Optional<String> folder =
                path(values).map(Path::getParent).map(Path::getFileName).map(Path::toString);
        return title.isEmpty() ? folder.orElse("RPG Maker project") : title;
    }

    private String ownTitle(Values values) {
        return setups.project(values).game.terms().title().strip();
    }

    /** Its data folder, which is small enough to watch. */
    @Override
    public Optional<Path> path(Values values) {
        return Optional.of(values.text(GameParameters.SOURCE))
                .filter(name -> !name.isBlank())
                .flatMap(FileNames::usable);
    }

    @Override
    public boolean contains(Values values, byte[] bytes) {
        return values.get(GameParameters.COPY).equals(FileParameter.of(bytes));
    }

    /** Rows are known by their ids, which RPG Maker never changes, so nothing moves. */
    @Override
    public Reloaded reload(Values values, Path path, byte[] bytes, Merge onConflict, ProgressMonitor monitor) {
        ProjectReload reload = new ProjectReload(setups, values, with(values, path, bytes), onConflict);
        return new Reloaded(
                reload.values(),
                same -> same,
                same -> same,
                same -> new Moved(same, ""),
                reload.conflicts,
                reload.notes);
    }

    @Override
    public ProjectPatch patch(
            Values values, Path project, Merge onConflict, boolean overwrite, ProgressMonitor monitor) {
        byte[] bytes = read(project, monitor);
        Project now =
                BadInputException.withPlace(project.toString(), () -> setups.project(with(values, project, bytes)));
        Tuning mine = setups.tuning(values);
        // What we could not read back must not be written.
        BadInputException.withPlace(
                "with your changes", () -> setups.project(values).copy.game(mine.changes, variable -> 0));
        return new WriteBack(
                new WriteBack.Versions(
                        setups.project(values), mine, now, ProjectFolder.at(project), ByteBuffer.wrap(bytes)),
                onConflict,
                overwrite);
    }

    /** A project in a new place must at least have the same title, since another game has the same ids for other things. */
    private Values with(Values values, Path path, byte[] bytes) {
        Path data = ProjectFolder.at(path).data();
        Values later =
                values.with(GameParameters.COPY, FileParameter.of(bytes)).with(GameParameters.SOURCE, data.toString());
        boolean hasMoved = !values.text(GameParameters.COPY).isEmpty()
                && path(values).filter(own -> AtomicFile.same(own, data)).isEmpty();
        if (hasMoved && !ownTitle(later).equals(ownTitle(values))) {
            throw new BadInputException("this project is " + Names.quote(title(later))
                    + ", and the preset was made from " + Names.quote(title(values)));
        }
        return later;
    }

    @Override
    public Optional<View.Heading> heading(Values values, String table) {
        return setups.project(values).table(table).map(ProjectTable::heading);
    }

    @Override
    public Table presented(Values values, String name, Table table) {
        return new PresentedTable(setups.project(values).table(name).orElseThrow(), table, values).table();
    }
}
