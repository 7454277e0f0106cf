package levelwright.rulesets.rpgmaker;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Decimals;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.rpgmaker.formula.DamageFormula;
import levelwright.rpgmaker.io.Place;
import levelwright.rpgmaker.io.ProjectCopy;
import levelwright.rpgmaker.io.ProjectFolder;
import levelwright.rpgmaker.io.ProjectWriter;
import levelwright.ruleset.source.SourceProject;
import levelwright.rulesets.rpgmaker.parameters.Project;
import levelwright.rulesets.rpgmaker.parameters.Tuning;
import levelwright.table.Content;

/** The values that the designer changed, set against the project as it is on the disk now. */
final class WriteBack implements SourceProject.ProjectPatch {
    /** The three versions: the preset's copy, what the preset makes of it, and the project now, with the bytes of its copy. */
    record Versions(Project base, Tuning mine, Project theirs, ProjectFolder folder, ByteBuffer bytes) {}

    private final Versions versions;
    private final Merge onConflict;
    private final boolean overwrite;
    private final Map<Place, Content> values = new LinkedHashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private final List<String> conflicts = new ArrayList<>();
    private final List<String> missing = new ArrayList<>();
    private final List<String> newerInProject = new ArrayList<>();
    private final List<String> doubtful = new ArrayList<>();
    private final boolean hasNewValues;

    WriteBack(Versions versions, Merge onConflict, boolean overwrite) {
        this.versions = versions;
        this.onConflict = onConflict;
        this.overwrite = overwrite;
        Map<Place, Project.Label> now = versions.theirs().labels();
        versions.base().labels().forEach((place, label) -> {
            if (now.remove(place) != null) {
                merge(place, label);
            } else if (versions.mine().changes.containsKey(place)) {
                missing.add(label.toString());
            }
        });
        hasNewValues = !now.isEmpty();
    }

    private void merge(Place place, Project.Label label) {
        Content mine = versions.mine().at(place);
        Content theirs = versions.theirs().copy.at(place);
        Merge merge = Merge.of(overwrite ? theirs : versions.base().copy.at(place), mine, theirs);
        if (merge == Merge.CONFLICT) {
            conflicts.add(Merge.describe(Names.quote(label.toString()), mine.plain(), theirs.plain()));
        }
        if (merge.orChosen(onConflict) == Merge.THEIRS) {
            newerInProject.add(label.toString());
        } else if (merge != Merge.SAME) {
            if (mine instanceof Content.Text formula && !new DamageFormula(formula.text(), variable -> 0).isKnown()) {
                doubtful.add(label.row());
            }
            values.put(place, mine);
            changes.add(new Change(label.row(), label.column(), theirs.plain(), mine.plain(), merge == Merge.CONFLICT));
        }
    }

    @Override
    public Path path() {
        return versions.folder().root();
    }

    @Override
    public boolean isFolder() {
        return true;
    }

    @Override
    public List<Change> changes() {
        return List.copyOf(changes);
    }

    @Override
    public List<String> conflicts() {
        return List.copyOf(conflicts);
    }

    @Override
    public Optional<String> missing() {
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("the project no longer has " + Names.briefQuoted(missing));
    }

    /** The game is played with rounded numbers, and those are written. */
    @Override
    public Optional<String> notWhole() {
        return Optional.empty();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!newerInProject.isEmpty()) {
            notes.add("Changed in the project since it was last read, and left as the project has them: "
                    + Names.briefQuoted(newerInProject));
        }
        if (!doubtful.isEmpty()) {
            notes.add("We cannot read the new formula of " + Names.briefQuoted(doubtful)
                    + ". If it has a mistake, the game will deal 0 without a word");
        }
        if (hasNewValues) {
            notes.add(
                    "The project has new entries, which stay as they are. Reload it first if your sliders should change them too");
        }
        return notes;
    }

    @Override
    public Optional<String> olderFilesIn(Path target, Set<Path> written) {
        List<String> others = ProjectFolder.recognises(target)
                ? List.of()
                : ProjectFolder.listing(target.resolve("data")).values().stream()
                        .filter(file -> !written.contains(file))
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList();
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        target.resolve("data") + " also holds files that were not written now: " + Names.brief(others));
    }

    @Override
    public WriteBack with(Decimals decimals, Merge choice) {
        return new WriteBack(versions, choice, overwrite);
    }

    @Override
    public Map<Path, byte[]> changedFiles(Path target, ProgressMonitor monitor) {
        if (!conflicts.isEmpty() && onConflict == Merge.CONFLICT) {
            throw new IllegalStateException("undecided: " + conflicts.get(0));
        }
        if (Files.exists(target) && !Files.isDirectory(target)) {
            throw new BadInputException(target + ": this is a file; a project's changed files need a folder");
        }
        ProjectFolder folder = ProjectFolder.at(versions.folder().data());
        boolean isInPlace = ProjectFolder.recognises(target);
        if (isInPlace && !AtomicFile.same(ProjectFolder.at(target).data(), folder.data())) {
            throw new BadInputException(
                    target
                            + ": this folder holds another copy of a project, whose files would be replaced; choose an empty one");
        }
        if (!ByteBuffer.wrap(ProjectCopy.of(folder, monitor)).equals(versions.bytes())) {
            throw new BadInputException(
                    "the project was changed by another program meanwhile; write the values back again to see the new changes");
        }
        Map<Path, byte[]> files = new LinkedHashMap<>();
        ProjectWriter.changedFiles(folder, versions.theirs().copy, values)
                .forEach((file, bytes) -> files.put(
                        isInPlace ? file : target.resolve("data").resolve(String.valueOf(file.getFileName())), bytes));
        return files;
    }
}
